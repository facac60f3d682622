package dev.tadka.gateway.form;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.Media;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.gateway.Gateway;
import dev.tadka.scripted.ScriptedReply;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

/** The cook's journeys in a real browser. */
class FormTest extends InTheBrowser {
    @Test
    void onAPhoneSheCooksScalesKeepsAndFindsItAgain() throws IOException {
        open(390, 844, ColorScheme.LIGHT);
        screenshot("phone-empty");
        page.fill("#request", Gateway.CURRY + ", for 4");
        expect("#chips li").hasText(new String[] {"vegan", "with chickpeas", "with spinach", "no coconut", "for 4"});
        page.keyboard().press("Enter");
        awaitRecipe();
        expect("#title").isFocused();
        screenshot("phone-recipe");
        assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(390);

        page.click("#fewer");
        page.click("#fewer");
        page.check("input[value=grams]");
        expect("#amount").hasText("Serves 2");
        expect("#ingredients").containsText("170 g cooked chickpeas");

        page.click("#favourite");
        page.click("#liked");
        page.fill("#note", "Lovely");
        page.press("#note", "Enter");
        expect("#marks-status").hasText("Note saved.");
        expect("#marks-status").isInViewport();
        assertThat(gateway.api.get("/api/v1/feedback").body()).contains("Lovely", "\"liked\":true");
        JsonNode export = gateway.api.post("/api/v1/feedback/exports", "").expect(201);
        assertThat(gateway.service
                        .bean(ArtifactStore.class)
                        .require(ArtifactKind.FEEDBACK, export.path("id").asString(), "id")
                        .file("feedback.jsonl"))
                .content()
                .hasLineCount(1)
                .contains("no coconut, for 4", "200 g spinach");

        page.navigate(gateway.api.base().toString());
        page.click("#open-shelf");
        page.check("input[value=favourites]");
        expect("#dishes li").hasCount(1);
        screenshot("phone-shelf");
        page.click("#dishes .open");
        expect("#favourite").hasAttribute("aria-pressed", "true");
        JsonNode exported = StoredJson.MAPPER.readTree(Files.readString(
                page.waitForDownload(() -> page.click("#export")).path()));
        assertThat(exported.path("@type").asString()).isEqualTo("Recipe");
        assertThat(exported.path("recipeIngredient").size()).isEqualTo(8);
    }

    @Test
    void onADesktopHerRulesAndExclusionsFollowEveryChange() {
        open(1280, 900, ColorScheme.DARK);
        saveRules("never peanuts");
        expect("#chips").hasText("no peanuts · everyone");
        ask(Gateway.CURRY);
        awaitRecipe();
        screenshot("desktop-dark");

        gateway.model.answer(
                Gateway.RECIPE.replace("vegetable oil", "coconut oil").replace("1 cup water", "1 cup peanuts"));
        change("make it in the microwave");

        awaitRecipe();
        expect("#card").not().containsText(Pattern.compile("coconut|peanut"));
        assertThat(gateway.model.requests().getLast().user()).contains("coconut", "microwave", "peanuts");

        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        expect("#ask").isHidden();
        expect("#steps").isVisible();
        screenshot("print");
    }

    @Test
    void sheCorrectsARecipeOnTheCardAndCanPutItBack() {
        open(390, 844, ColorScheme.LIGHT);
        ask(Gateway.CURRY);
        awaitRecipe();
        page.press("#correct", "Enter");
        page.fill(
                "#correction-ingredients",
                page.inputValue("#correction-ingredients")
                        .replace("200 g spinach", "400 g spinach\n\n2 tbsp <b>coconut</b> cream"));
        screenshot("phone-correcting");
        page.press("#correction-title", "Enter");

        expect("#ingredients").containsText(Pattern.compile("400 g spinach.*<b>coconut</b> cream"));
        expect("#changes").containsText("You corrected it.");
        expect("#warning").isVisible();
        JsonNode export = gateway.api.post("/api/v1/feedback/exports", "").expect(201);
        assertThat(List.of("rows", "pairs", "complaints"))
                .allMatch(count -> export.path(count).asInt() == 1);

        page.reload();
        page.click("#correct");
        page.click("#uncorrect");
        expect("#ingredients").containsText("200 g spinach");
        gateway.api.post("/api/v1/feedback/exports", "").problem(409);
    }

    @Test
    void sheStopsASlowRecipeAndTriesAgain() {
        gateway.model.enqueue(ScriptedReply.text(Gateway.RECIPE.substring(0, Gateway.RECIPE.indexOf("- 3 cloves")))
                .thenHang());
        open(390, 844, ColorScheme.DARK);
        ask(Gateway.CURRY);
        expect("#ingredients li").hasCount(2);
        expect("#title").isEmpty();
        screenshot("phone-cooking");

        page.click("#stop");
        expect("#status").containsText("Stopped");
        expect("#notice").containsText("not finished");
        await().atMost(Duration.ofSeconds(25)).until(() -> gateway.model.cancelled() == 1);

        page.click("#again");
        awaitRecipe();
        expect("#ingredients li").hasCount(8);
    }

    @Test
    void aQuestionGetsAPlainAnswerInWhichMarkupStaysText() {
        gateway.model.answer("Use <b>cashews</b> & water. Blend them well.");
        open(390, 844, ColorScheme.LIGHT);

        // Under a rule the guard would withhold the markup, so this asks with none.
        page.fill("#request", "How do I thicken a soup?");
        page.press("#request", "Enter");

        expect("#answer").hasText("Use <b>cashews</b> & water. Blend them well.");
        expect("#answer b").hasCount(0);
        expect("#shopping").isHidden();
    }

    @Test
    void aRecipeStoredByTheFirstReleaseOpensWithItsNotice() {
        var id = UUID.randomUUID();
        gateway.service
                .bean(JdbcClient.class)
                .sql("insert into dishes (id, title, request, cooked) values (?, 'Rice', 'for 2', ?::jsonb)")
                .params(id, """
                        {"formatVersion": 1, "prompt": "rice, no peanuts", "earlier": ["rice, no peanuts"],
                         "understood": {"kind": "recipe", "diets": [], "excluded": ["peanuts"], "wanted": [], "servings": 2},
                         "recipe": {"id": "%s", "kind": "recipe", "title": "Rice", "ingredients": ["1 cup rice"],
                          "steps": ["Boil the rice.", "Stir in the peanuts."], "markdown": "", "model": "base", "origin": "model",
                          "repairs": 0, "seed": 1, "unverified": [], "servings": 2, "notice": "This was cut short."}}
                        """.formatted(id))
                .update();
        assertThat(gateway.api.get("/kitchen/dishes/" + id).json().at("/understood/allergies"))
                .hasToString("[]");
        openOnAPhone();

        page.click("#open-shelf");
        page.click("#dishes .open");

        expect("#origin").hasText("Written by the model");
        expect("#notice").hasText("This was cut short.");
        expect("#notice").isInViewport();
        expect("#chips").containsText("no peanuts");
        expect("#warning").containsText("what you asked for");
        expect("#steps li:has(.breach)").containsText(new String[] {"Stir in the peanuts."});
        screenshot("phone-notice");
        assertThat(gateway.api.get("/kitchen/dishes/" + id + "/export").body()).contains("This was cut short.");
    }
}
