package dev.tadka.gateway.form;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.Media;
import dev.tadka.contract.json.StoredJson;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class AmountsTest extends InTheBrowser {
    private String id;

    @BeforeEach
    void aRecipeForOneIsOnShow() {
        id = keep("Paneer Rice", """
                "origin": "model", "servings": 1, "details": {"notes": ["Yield: 1 bowl"]},
                "ingredients": ["1 cup paneer", "1-1/2 cups water", "Half an onion", "A few curry leaves", "Salt to taste"],
                "steps": ["Add 1-1/2 cups water and simmer for 10 minutes in a 20 cm pan."]
                """, "paneer rice");
        openOnAPhone();
        openKept(id);
    }

    @Test
    void theScreenThePrintAndTheExportAgree() throws IOException {
        page.click("#more");
        page.check("input[value=grams]");

        String step = "Add 720 ml water and simmer for 10 minutes in a 20 cm pan.";
        expect("#ingredients li").hasText(new String[] {
            "300 g paneer", "720 ml water", "1 onion", "A few curry leavesnot scaled", "Salt to taste"
        });
        expect("#steps").hasText(step);
        expect("#notes").hasText("Yield: 2 bowls");
        screenshot("phone-scaled");

        JsonNode exported = StoredJson.MAPPER.readTree(Files.readString(
                page.waitForDownload(() -> page.click("#export")).path()));
        assertThat(exported.path("recipeYield").asString()).isEqualTo("2 servings");
        assertThat(exported.path("recipeIngredient").valueStream().map(JsonNode::asString))
                .containsExactly(
                        "300 g paneer", "720 ml water", "1 onion", "A few curry leaves (not scaled)", "Salt to taste");
        assertThat(exported.path("recipeInstructions").findValuesAsString("text"))
                .containsExactly(step, "## Notes", "Yield: 2 bowls");

        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        expect("#amount:visible").hasText("Serves 2");
        expect("#ingredients .unscaled").isVisible();
        screenshot("print-scaled");
    }

    @Test
    void whenTheKitchenIsAwayTheServingsStayThoseOfTheAmounts() {
        expect("#ingredients b >> nth=0").hasText("1 cup");
        cutOff("/kitchen/measure");

        page.click("#more");

        expect("#measures-trouble").containsText("not changed");
        expect("#amount").hasText("Serves 1");
        expect("#export").hasAttribute("href", "/kitchen/dishes/" + id + "/export?factor=1&units=written");
    }

    @Test
    void aFlagOnALineOutlastsScaling() {
        saveRules("no onion");
        expect("#ingredients li:has(.breach)").containsText("Half an onion");

        page.click("#more");

        expect("#ingredients li:has(.breach)").containsText("1 onion");
    }

    @Test
    void anExportAtAScaleThatMakesNoSenseIsRefused() {
        String export = "/kitchen/dishes/" + id + "/export";
        assertThat(gateway.api.get(export + "?factor=NaN").problem(400)).startsWith("factor");
        assertThat(gateway.api.get(export + "?units=stones").problem(400)).startsWith("units");
    }
}
