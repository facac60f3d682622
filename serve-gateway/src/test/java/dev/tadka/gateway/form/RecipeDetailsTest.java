package dev.tadka.gateway.form;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.json.StoredJson;
import dev.tadka.scripted.ScriptedReply;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class RecipeDetailsTest extends InTheBrowser {

    @BeforeEach
    void theModelIsDown() {
        gateway.model.answer(_ -> ScriptedReply.status(500, "engine died"));
        openOnAPhone();
    }

    @Test
    void theCardShowsEveryDetailAndFlagsANoteThatBreaksANewRule() {
        ask("rajma");
        awaitRecipe();

        expect("#card .detail").hasText(new String[] {
            "For Sundays.",
            "Cook time: 1 h 30 min",
            "Soak time: overnight",
            "To finish",
            "Next day",
            "Yield: 2 bowls",
            "Boil hard for 10 minutes.",
            "Our oil is sesame."
        });
        expect("#steps .group + li").hasText("Simmer them in the oil.");
        screenshot("phone-details");

        saveRules("no sesame");

        expect("#notes li:has(mark.breach)").containsText("Our oil is sesame.");
    }

    @Test
    void theAnswerAndTheExportHoldThemToo() throws IOException {
        JsonNode dish = gateway.ask("rajma").expect(200);
        ask("rajma");
        awaitRecipe();
        JsonNode exported = StoredJson.MAPPER.readTree(Files.readString(
                page.waitForDownload(() -> page.click("#export")).path()));

        assertThat(dish.path("markdown").asString())
                .contains("For Sundays.", "### To finish\n- 1 tbsp oil", "### Next day\n2. Simmer", "- Boil hard");
        assertThat(dish.at("/details/notes/1").asString()).isEqualTo("Boil hard for 10 minutes.");
        assertThat(exported.path("description").asString()).isEqualTo("For Sundays.");
        assertThat(exported.path("cookTime").asString()).isEqualTo("PT1H30M");
        assertThat(exported.path("creditText").asString()).isEqualTo("Our kitchen");
        assertThat(exported.at("/recipeIngredient/1").asString()).isEqualTo("## To finish");
        assertThat(exported.path("recipeInstructions").findValuesAsString("text"))
                .containsSubsequence(
                        "Soak the beans.",
                        "## Next day",
                        "## Notes",
                        "Boil hard for 10 minutes.",
                        "Soak time: overnight");
    }

    @Test
    void aRecipeWhoseNoteNamesARefusedFoodIsNotOffered() {
        assertThat(gateway.ask("rajma, no sesame").body()).doesNotContain("Simmer them");
    }
}
