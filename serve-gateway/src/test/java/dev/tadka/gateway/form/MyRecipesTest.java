package dev.tadka.gateway.form;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.time.Duration;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Her history, and her marks on what is in it. */
class MyRecipesTest extends InTheBrowser {
    private String dal;
    private String poha;

    @BeforeEach
    void twoRecipesAreKept() {
        String lines = """
                "origin": "model", "ingredients": ["1 cup %s"], "steps": ["Cook it."]""";
        poha = keep("Poha", lines.formatted("flattened rice"), "breakfast");
        dal = keep("Tadka Dal", lines.formatted("lentils"), "a quick dal", "for 6");
        openOnAPhone();
    }

    @Test
    void aFollowUpIsListedWithItsDishAndSheCanSearch() {
        page.click("#open-shelf");
        expect("#dishes li >> nth=0").containsText(Pattern.compile("Tadka Dal.*a quick dal → for 6"));

        page.fill("#shelf-search", "RICE break");
        expect("#dishes strong").hasText(new String[] {"Poha"});
        page.fill("#shelf-search", "%");
        expect("#shelf-message").hasText("No recipe has those words.");
    }

    @Test
    void aRemovalCanBeUndoneUntilSheLeavesTheList() {
        page.click("#open-shelf");
        page.click("[aria-label='Remove Poha']");
        page.click("[aria-label='Remove Tadka Dal']");
        page.click("[aria-label='Undo removing Poha']");
        screenshot("phone-undo");

        page.click("#shelf .dialog-top button");
        page.click("#open-shelf");

        expect("#dishes strong").hasText(new String[] {"Poha"});
        awaitGone(dal);
        gateway.api.get("/kitchen/dishes/" + poha).expect(200);
    }

    @Test
    void whatSheRemovedGoesEvenIfSheLeavesThePage() {
        page.click("#open-shelf");
        page.click("[aria-label='Remove Poha']");
        page.click("[aria-label='Remove Tadka Dal']");

        page.navigate("about:blank");

        awaitGone(dal);
        awaitGone(poha);
    }

    @Test
    void backClosesADialogAndThenLeaves() {
        page.click("#open-rules");
        page.goBack();
        expect("#rules").isHidden();

        page.click("#open-shelf");
        page.click("#dishes .open >> nth=0");
        awaitRecipe();
        PlaywrightAssertions.assertThat(page).hasURL(Pattern.compile("#" + dal));
        page.click("#open-shelf");
        page.goBack();
        expect("#shelf").isHidden();
        expect("#title").hasText("Tadka Dal");

        page.goBack();
        assertThat(page.url()).isEqualTo("about:blank");
    }

    @Test
    void aThumbKeepsTheNoteThatAnotherDeviceSaved() {
        openKept(dal);
        noteFromAnotherDevice("", "More salt");

        page.click("#liked");

        expect("#note").hasValue("More salt");
        assertThat(savedNote()).isEqualTo("More salt");
    }

    @Test
    void sheSeesAnotherDevicesNoteBeforeHersReplacesIt() {
        noteFromAnotherDevice("", "Good");
        openKept(dal);
        noteFromAnotherDevice("Good", "More salt");
        expectedComplaints.add("status of 409");

        page.fill("#note", "Less water");
        page.press("#note", "Enter");
        expect("#marks-trouble").containsText("More salt");
        assertThat(savedNote()).isEqualTo("More salt");
        screenshot("phone-note");

        page.press("#note", "Enter");
        expect("#marks-status").hasText("Note saved.");
        assertThat(savedNote()).isEqualTo("Less water");
    }

    @Test
    void aThumbThatFailedSaysSoWhereSheIsLooking() {
        page.setViewportSize(360, 420);
        openKept(dal);
        cutOff("/thumb");

        page.click("#liked");

        expect("#marks-trouble").isInViewport();
        expect("#liked").hasAttribute("aria-pressed", "false");
    }

    private void noteFromAnotherDevice(String replaces, String note) {
        gateway.api
                .put("/kitchen/dishes/" + dal + "/note", Map.of("note", note, "replaces", replaces))
                .expect(200);
    }

    private String savedNote() {
        return gateway.api
                .get("/kitchen/dishes/" + dal)
                .json()
                .at("/marks/note")
                .asString();
    }

    private void awaitGone(String id) {
        await().atMost(Duration.ofMinutes(1))
                .until(() -> gateway.api.get("/kitchen/dishes/" + id).status() == 404);
    }
}
