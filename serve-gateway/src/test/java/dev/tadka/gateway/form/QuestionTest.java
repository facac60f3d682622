package dev.tadka.gateway.form;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.ColorScheme;
import dev.tadka.gateway.Gateway;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The kitchen asks before it cooks, and she answers with a tap. */
class QuestionTest extends InTheBrowser {
    private static final String CLASH = "vegan curry with paneer";
    private static final LocatorAssertions.IsInViewportOptions WHOLLY =
            new LocatorAssertions.IsInViewportOptions().setRatio(1);

    @BeforeEach
    void theBrowserLogsTheStatusThatCarriesAQuestion() {
        expectedComplaints.add("status of 422");
    }

    @Test
    void aTapGetsHerTheRecipeAndHerAnswerIsKept() {
        open(360, 420, ColorScheme.LIGHT);
        page.fill("#request", CLASH);
        expect("#chips").containsText("a question first");
        page.keyboard().press("Enter");

        expect("#question-text").containsText("Shall I leave out the paneer?");
        expect("#yes").isInViewport(WHOLLY);
        expect("#no").isInViewport(WHOLLY);
        expect("#trouble").isHidden();
        page.setViewportSize(390, 844);
        screenshot("phone-question");
        page.click("#yes");
        awaitRecipe();
        expect("#question").isHidden();
        expect("#status").isEmpty();
        expect("#chips").not().containsText("question");

        page.navigate(gateway.api.base().toString());
        page.click("#open-shelf");
        expect("#dishes small").containsText(CLASH);
        page.click("#dishes .open");
        expect("#request").hasValue(CLASH);
        gateway.model.answer(Gateway.RECIPE.replace("1 cup water", "200 g paneer"));
        String followUp = page.waitForRequest("**/api/v1/recipes", () -> change("less spicy"))
                .postData();

        assertThat(followUp).contains("\"earlier\":[\"" + CLASH + "\",\"Yes\"]");
        awaitRecipe();
        expect("#card").not().containsText("paneer");
    }

    @Test
    void aQuestionAboutAFollowUpComesIntoViewAndSheMayAnswerNo() {
        openOnAPhone();
        ask(Gateway.CURRY);
        awaitRecipe();

        change("with paneer");
        expect("#no").isInViewport(WHOLLY);
        String answer = page.waitForRequest("**/api/v1/recipes", () -> page.click("#no"))
                .postData();

        assertThat(answer).contains("\"request\":\"No\"", "\"with paneer\"]");

        awaitRecipe();
    }
}
