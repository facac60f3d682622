package dev.tadka.gateway.form;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.Media;
import dev.tadka.scripted.ScriptedReply;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Her standing rules: how they are read back to her, and what they do to a recipe that she already has. */
class MyRulesTest extends InTheBrowser {
    private static final String DIP = """
            # Chickpea Dip

            ## Ingredients
            - 2 cups cooked chickpeas
            - 3 tbsp tahini
            - 1 tsp salt

            ## Steps
            1. Mash the chickpeas with the salt.
            2. Stir in the tahini, and serve.""";

    @Test
    void eachPartIsReadBackAndWhatCannotBeEnforcedIsKeptAndNamed() {
        String typed = "vegan, <b>quick</b> on weekdays\nno sesame";
        openOnAPhone();
        page.click("#open-rules");
        page.fill("#rules-text", typed);

        expect("#rules-parts .enforced").hasText(new String[] {"vegan", "no sesame"});
        expect("#rules-unenforced").containsText("<b>quick</b> on weekdays");
        expect("#rules-state").hasText("Not saved yet.");
        assertThat(savedRules()).isEmpty();

        page.click("#save-rules");
        expect("#rules-state").hasText("Saved.");
        expect("#rules-unenforced").isInViewport();
        screenshot("phone-rules");
        assertThat(savedRules()).isEqualTo(typed);

        page.reload();
        expect("#rules-reminder").containsText("<b>quick</b> on weekdays");
        screenshot("phone-reminder");
        page.click("#open-rules");
        expect("#rules-text").hasValue(typed);
        expect("#rules-unenforced").containsText("<b>quick</b> on weekdays");
    }

    @Test
    void aCaveatStandsBesideItsPart() {
        openOnAPhone();
        page.click("#open-rules");

        page.fill("#rules-text", "halal, vegetarian");

        expect("#rules-parts > li:first-child small").containsText("judged by ingredients only");
        expect("#rules-parts small").hasCount(1);
        screenshot("phone-caveat");
    }

    @Test
    void aLateReplyDoesNotReplaceANewerOne() {
        List<Route> held = new ArrayList<>();
        openOnAPhone();
        page.route("**/kitchen/rules/preview", held::add);
        page.click("#open-rules");
        page.fill("#rules-text", "no peanuts");
        page.waitForCondition(() -> !held.isEmpty());
        page.fill("#rules-text", "no sesame");
        page.waitForCondition(() -> held.size() == 2);
        held.getLast().resume();
        expect("#rules-parts .enforced").hasText("no sesame");

        page.waitForRequestFinished(() -> held.getFirst().resume());
        // A call made after the late reply has ended gives the page its turn to act on that reply.
        page.evaluate("fetch('/assets/pan.svg').then(reply => reply.text())");

        assertThat(page.locator("#rules-parts .enforced").allTextContents()).containsExactly("no sesame");
    }

    @Test
    void rulesThatFailedToLoadCannotBeSavedOver() {
        gateway.api.put("/kitchen/rules", Map.of("text", "no peanuts")).expect(200);
        openOnAPhone();
        cutOff("/kitchen/rules");
        page.reload();
        page.click("#open-rules");

        expect("#rules-trouble").containsText("could not load your rules");
        expect("#rules-text").isDisabled();
        expect("#save-rules").isDisabled();
        screenshot("phone-rules-failed");

        page.unroute("**/kitchen/rules");
        page.click("#reload-rules");
        expect("#rules-text").hasValue("no peanuts");
        expect("#save-rules").isEnabled();
    }

    @Test
    void wordsThatWereNotSavedStayInTheBoxAndSheIsTold() {
        String tooMany = "no peanuts, ".repeat(200) + "no sesame";
        expectedComplaints.add("status of 422");
        openOnAPhone();

        saveRules(tooMany);
        expect("#rules-trouble").containsText("Please shorten them.");
        page.keyboard().press("Escape");

        expect("#rules-reminder").hasText("Your changes to My rules are not saved.");
        page.click("#open-rules");
        expect("#rules-text").isEnabled();
        expect("#rules-text").hasValue(tooMany);
        assertThat(savedRules()).isEmpty();
    }

    @Test
    void aNewRuleMarksTheRecipeOnShowInPrintAndWhenItIsOpenedAgain() {
        cookTheDip();
        expect("#warning").isHidden();

        saveRules("allergic to sesame");
        expect("#chips .allergy").hasText("allergy: sesame · everyone");
        assertThat(page.locator("#card .breach").count()).isEqualTo(2);
        expect("#warning").isInViewport();
        page.click("#more");
        expectTheTahiniMarked("your rules");
        screenshot("phone-marked");

        page.navigate(gateway.api.base().toString());
        page.click("#open-shelf");
        page.click("#dishes .open");
        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        expectTheTahiniMarked("your rules");
        screenshot("print-marked");

        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.SCREEN));
        saveRules("");
        expect("#warning").isHidden();
        expect("#card .breach").hasCount(0);
    }

    @Test
    void aChipThatSheHasOnlyTypedMarksTheCardBelowIt() {
        cookTheDip();

        page.fill("#request", "chickpea dip, no sesame");

        expect("#chips").containsText("no sesame");
        expectTheTahiniMarked("what you have now typed");
    }

    @Test
    void aRuleSavedWhileARecipeCooksMarksWhatSheIsLeftWith() {
        gateway.model.enqueue(
                ScriptedReply.text(DIP.substring(0, DIP.indexOf("- 1 tsp"))).thenHang());
        openOnAPhone();
        ask("chickpea dip");
        expect("#ingredients li").hasCount(2);

        saveRules("no sesame");
        page.click("#stop");

        expect("#ingredients li:has(.breach)").containsText(new String[] {"3 tbsp tahini"});
        expect("#warning").isVisible();
    }

    @Test
    void aRecipeThatCouldNotBeCheckedSaysSo() {
        cookTheDip();
        cutOff("/kitchen/review");

        saveRules("no sesame");

        expect("#warning").containsText("could not check");
        expect("#chips").not().containsText("sesame");
    }

    private void cookTheDip() {
        gateway.model.answer(DIP);
        openOnAPhone();
        page.waitForResponse("**/kitchen/review", () -> ask("chickpea dip"));
        awaitRecipe();
    }

    private void expectTheTahiniMarked(String against) {
        expect("#warning").containsText(against);
        expect("#warning").isVisible();
        expect("#ingredients li:has(.breach)").containsText(new String[] {"tbsp tahini"});
        expect("#ingredients .breach").containsText("tahini");
        expect("#ingredients .breach").isVisible();
        expect("#steps li:has(.breach)").containsText(new String[] {"Stir in the tahini"});
    }

    private String savedRules() {
        return gateway.api.get("/kitchen/rules").json().path("text").asString();
    }
}
