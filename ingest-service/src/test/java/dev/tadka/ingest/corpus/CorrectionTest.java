package dev.tadka.ingest.corpus;

import static dev.tadka.ingest.Ingest.DAL;
import static dev.tadka.ingest.Ingest.api;
import static dev.tadka.ingest.Ingest.corpusOf;
import static dev.tadka.ingest.Ingest.each;
import static dev.tadka.ingest.Ingest.file;
import static dev.tadka.ingest.Ingest.recipe;
import static dev.tadka.ingest.Ingest.recipes;
import static dev.tadka.ingest.Ingest.route;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.testkit.Reply;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class CorrectionTest {
    private static JsonNode parent;
    private static String kept;
    private static String duplicate;

    @BeforeAll
    static void ingest() {
        parent = corpusOf(file("dal.jsonl", recipe("Temple dal", DAL), recipe("Dal", DAL), "{torn"));
        List<String> ids = each(recipes(parent, "?duplicates=true"), "/id");
        kept = ids.get(0);
        duplicate = ids.get(1);
    }

    @AfterEach
    void withdraw() {
        Stream.of(kept, duplicate)
                .forEach(id ->
                        api().send(api().request("/api/v1/corrections/" + id).DELETE()));
    }

    @Test
    void makesAChildInWhichTheDuplicatesFollowTheKeptRecipe() {
        var correction = Map.of(
                "recipeId", kept, "diet", "vegetarian", "allergens", List.of("milk"), "reason", "Made with ghee");

        JsonNode child = api().awaitResult(correct(correction));

        List<JsonNode> rows = recipes(child, "?duplicates=true");
        assertThat(each(rows, "/diet")).containsExactly("vegetarian", "vegetarian");
        assertThat(each(rows, "/allergens/0")).containsOnly("milk");
        assertThat(each(rows, "/evidence/0/reason")).containsOnly("Made with ghee");
        assertThat(each(rows, "/duplicateOf")).containsExactly("", kept);
        assertThat(child.path("firstRejects")).hasSize(1);
        assertThat(api().get(route(child, "")).expect(200).path("parents")).containsExactly(parent.path("id"));
        assertThat(each(recipes(parent, "?duplicates=true"), "/diet")).containsOnly("vegan");
        assertThat(api().awaitResult(correct(correction)).path("reused").asBoolean())
                .isTrue();
    }

    @Test
    void partsADuplicateWhoseDietNowDiffers() {
        JsonNode child =
                api().awaitResult(correct(Map.of("recipeId", duplicate, "diet", "uncertain", "reason", "Unsure")));

        assertThat(each(recipes(child, ""), "/diet")).containsExactly("vegan", "uncertain");
        assertThat(each(recipes(child, ""), "/duplicateOf")).containsOnly("");
    }

    @Test
    void namesTheFieldAtFault() {
        Map<String, String> valid = Map.of("recipeId", kept, "diet", "vegan", "reason", "Checked");

        assertThat(correct(Map.of("recipeId", "absent", "diet", "vegan", "reason", "Checked"))
                        .problem(400))
                .isEqualTo("corrections[0].recipeId: is not a recipe of this corpus");
        assertThat(correct(valid, valid).problem(400)).isEqualTo("corrections[1].recipeId: is corrected twice");
        assertThat(correct(Map.of("recipeId", kept, "diet", "keto", "reason", "Checked"))
                        .problem(400))
                .startsWith("corrections[0].diet: must be one of vegan");
        assertThat(correct(Map.of("recipeId", kept, "diet", "vegan")).problem(400))
                .startsWith("corrections[0].reason:");
        assertThat(correct(Map.of("recipeId", kept, "reason", "Checked")).problem(400))
                .contains("needs a diet");
    }

    private static Reply correct(Object... corrections) {
        return api().post(route(parent, "/corrections"), Map.of("corrections", corrections));
    }
}
