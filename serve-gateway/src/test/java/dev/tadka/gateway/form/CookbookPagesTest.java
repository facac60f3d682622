package dev.tadka.gateway.form;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.FilePayload;
import dev.tadka.gateway.Gateway;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

/** Each job of the cookbook, on a phone and by keyboard alone. */
class CookbookPagesTest extends InTheBrowser {
    @Test
    void sheSeesWhoCanEatWhatAndCorrectsATag() {
        gateway.addPerson("Elder", "allergic to nuts");
        gateway.addPerson("Guest", "vegan");
        openTheCookbook();
        expect("#recipes > li:has-text('Lentil Dal') .chips li")
                .hasText(new String[] {"Not for Guest: has ghee", "✓ Elder"});
        screenshot("cookbook-contents");

        typeInto("#search", "kidney beans");
        expect("#recipes a").hasText(new String[] {"Rajma"});
        pressOn("#recipes a", "Enter");
        pressOn("#to-tags", "Enter");
        pressOn("#tags [value=nuts]", "Space");
        screenshot("cookbook-tags");
        pressOn("#tags .primary", "Enter");

        expect("#verdicts").containsText("Not for Elder: is tagged with nuts");
        screenshot("cookbook-recipe");
        pressOn("#serve", "Enter");
        expect("#title .breach").hasText("is tagged with nuts");
        assertThat(gateway.ask("rajma").problem(422)).startsWith("Your Rajma is tagged with nuts");
    }

    @Test
    void sheTypesARecipeFixesItAndHerFavouriteFollows() {
        openTheCookbook();
        pressOn("#to-adding", "Enter");
        pressOn("#to-typing", "Enter");
        typeInto("#editor [name=title]", "Jeera Rice");
        typeInto("#editor [name=notes]", "Serve it <b>hot</b>.");
        typeInto("#editor [name=ingredients]", "1 cup rice\n## To season\n4 tbsp salt");
        page.reload();
        typeInto("#editor [name=steps]", "1. Boil the rice with the salt.");
        screenshot("cookbook-editor");
        pressOn("#editor .primary", "Enter");
        pressOn("#serve", "Enter");
        awaitRecipe();
        pressOn("#favourite", "Enter");
        expect("#favourite").hasAttribute("aria-pressed", "true");

        pressOn("#in-cookbook", "Enter");
        pressOn("#to-editor", "Enter");
        typeInto("#editor [name=ingredients]", "1 cup rice\n1 tsp salt");
        pressOn("#editor .primary", "Enter");
        expect("#status").hasText("Saved.");

        assertThat(gateway.ask("jeera rice").expect(200).path("markdown").asString())
                .contains("- 1 tsp salt", "1. Boil");
        pressOn("nav a[href='/']", "Enter");
        pressOn("#open-shelf", "Enter");
        pressOn("#dishes .open:has(.heart)", "Enter");
        expect("#notes").hasText("Serve it <b>hot</b>.");
        expect("#ingredients li").hasText(new String[] {"1 cup rice", "1 tsp salt"});
    }

    @Test
    void shePastesFetchesAndUploads() {
        expectedComplaints.add("status of 422");
        openTheCookbook();
        pressOn("#to-adding", "Enter");
        typeInto("#paste textarea", "{\"hello\": 1}");
        pressOn("#paste .primary", "Enter");
        expect("#trouble").containsText("I found no recipe there.");
        typeInto("#paste textarea", "Forwarded\n*Lemon Rice* 🍋\n1 cup rice\n1 lemon\nBoil the rice.\nAdd the lemon.");
        pressOn("#paste .primary", "Enter");
        expect("#editor [name=ingredients]").hasValue("1 cup rice\n1 lemon");
        screenshot("cookbook-pasted");
        pressOn("#editor .primary", "Enter");
        expect("#title").hasText("Lemon Rice");

        page.navigate(gateway.api.base() + "/cookbook#add");
        typeInto("#fetch input", Gateway.SITE.address("/thepla"));
        page.keyboard().press("Enter");
        expect("#title").hasText("Methi Thepla");
        expect("#origin a").hasAttribute("href", Gateway.SITE.address("/thepla"));

        page.goBack();
        String table =
                "title,ingredients,steps\nChaas,1 cup yogurt;1 cup water,Whisk.\nKadhi,1 cup yogurt;1 tbsp besan,Simmer.\nAir,,Wait.\n";
        page.setInputFiles("#upload input", new FilePayload("ours.csv", "text/csv", table.getBytes(UTF_8)));
        pressOn("#upload button", "Enter");
        expect("#addition a").hasText(new String[] {"Chaas", "Kadhi"});
        expect("#addition").containsText("\"Air\" has no ingredients");
        screenshot("cookbook-adding");
    }

    @Test
    void sheRemovesOneAndBringsItBack() {
        openTheCookbook();
        pressOn("#recipes a:text('Rajma')", "Enter");
        pressOn("#remove", "Enter");
        expect("#undo").isFocused();
        screenshot("cookbook-removed");
        assertThat(gateway.ask("rajma").body()).doesNotContain("Soak the beans");

        page.goBack();
        expect("#count").hasText("2 recipes");
        pressOn("#to-removed", "Enter");
        pressOn("#recipes a:text('Rajma')", "Enter");
        pressOn("#undo", "Enter");
        expect("#status").containsText("back in your cookbook");
        assertThat(gateway.ask("rajma").body()).contains("Soak the beans");
    }

    @Test
    void anEditMeetsAnotherPhonesAndNeitherIsLost() {
        expectedComplaints.add("status of 409");
        openTheCookbook();
        pressOn("#recipes a:text('Rajma')", "Enter");
        pressOn("#to-editor", "Enter");
        typeInto("#editor [name=notes]", "Better next day.");
        String rajma = "/kitchen/cookbook/recipes/3";
        var theirs = (ObjectNode) gateway.api.get(rajma).expect(200).path("form");
        gateway.api
                .put(rajma + "?version=0", theirs.put("servings", "6").put("notes", "Freezes well."))
                .expect(200);

        pressOn("#editor .primary", "Enter");

        expect("#trouble").containsText("Another device has changed this recipe");
        expect("#their-lines").hasText("Freezes well.");
        expect("#editor [name=servings]").hasValue("6");
        screenshot("cookbook-conflict");
        page.keyboard().press("Enter");
        expect("#notes").hasText("Better next day.");
    }

    @Test
    void sheKeepsAModelsAnswerAndExportsItAll() {
        openOnAPhone();
        ask(Gateway.CURRY);
        awaitRecipe();
        pressOn("#keep", "Enter");
        expect("#marks-status").hasText("Kept in your cookbook.");
        screenshot("phone-kept");
        page.keyboard().press("Enter");
        expect("#recipe #origin").containsText("Written by a model");
        assertThat(gateway.ask(Gateway.CURRY).expect(200).path("origin").asString())
                .isEqualTo("corpus");

        pressOn("nav a[href='#']", "Enter");
        Path zip = page.waitForDownload(() -> pressOn("#export", "Enter")).path();
        pressOn("#to-adding", "Enter");
        page.setInputFiles("#upload input", zip);
        pressOn("#upload button", "Enter");
        expect("#addition h2").hasText("There already (4)");
    }

    @Test
    void sheShopsForTwoDishesAndTicksThemOffOutOfReach() {
        openTheCookbook();
        pressOn("[aria-label='Shop for Lentil Dal']", "Space");
        pressOn("[aria-label='Shop for Plain Dal']", "Space");
        pressOn("#to-shopping", "Enter");
        pressOn("[aria-label='More Plain Dal']", "Enter");
        page.keyboard().press("Enter");
        expect("#items .words").hasText(new String[] {"2 tbsp ghee", "1 1/2 onions", "2 1/2 cups red lentils"});

        cutOff("/kitchen/**");
        pressOn("#items li:has-text('ghee') input", "Space");
        page.reload();
        expect("#trouble").containsText("as it was last added up");
        pressOn("#share", "Enter");
        expect("#as-text textarea").hasValue("- 1 1/2 onions\n- 2 1/2 cups red lentils");
        screenshot("cookbook-shopping");
    }

    private void openTheCookbook() {
        openOnAPhone();
        pressOn("nav a[href='/cookbook']", "Enter");
        expect("#count").hasText("3 recipes");
    }
}
