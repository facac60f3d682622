package dev.tadka.ingest.classify;

import static dev.tadka.ingest.Ingest.SERVICE;
import static dev.tadka.ingest.Ingest.api;
import static dev.tadka.ingest.Ingest.corpusOf;
import static dev.tadka.ingest.Ingest.each;
import static dev.tadka.ingest.Ingest.file;
import static dev.tadka.ingest.Ingest.recipe;
import static dev.tadka.ingest.Ingest.recipes;
import static dev.tadka.ingest.Ingest.send;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.ingest.Ingest.Part;
import dev.tadka.testkit.Reply;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ClassifyTest {
    @Test
    void answersForEachRecipeInOrder() {
        JsonNode results = classify("""
                [{"title": "Fry", "ingredients": ["2 catfish fillets"], "steps": ["Fry."]},
                 {"ingredients": ["1 cup coconut milk"]},
                 {"title": "Paneer", "ingredients": ["paneer"]},
                 {"title": "Odd", "ingredients": ["zorblewort"]},
                 {"title": "Nothing", "ingredients": []}]""").expect(200).path("results");

        assertThat(each(results, "/diet"))
                .containsExactly("non_vegetarian", "vegan", "vegetarian", "uncertain", "uncertain");
        assertThat(each(results, "/allergens/0")).containsExactly("fish", "", "milk", "", "");
        assertThat(each(results, "/evidence/0/reason")).allMatch(reason -> !reason.isBlank());
        assertThat(results.at("/3/unknown/0").asString()).isEqualTo("zorblewort");
    }

    @Test
    void takesAThousandRecipesAndNoMore() {
        String rice = recipe("Rice", "rice");

        assertThat(classify(Collections.nCopies(1000, rice).toString())
                        .expect(200)
                        .path("results"))
                .hasSize(1000);
        assertThat(classify(Collections.nCopies(1001, rice).toString()).problem(400))
                .startsWith("recipes:");
        assertThat(classify("[null]").problem(400)).startsWith("recipes[0]:");
        assertThat(classify("[{\"title\": \"Rice\"}]").problem(400)).startsWith("recipes[0].ingredients:");
        assertThat(classify("[{\"ingredients\": [null]}]").problem(400)).startsWith("recipes[0].ingredients[0]:");
    }

    @Test
    void learnsAWordFromTheUsersLexiconWithoutARestart() throws IOException {
        String recipe = recipe("Family rice", "rice;flimbert");
        Part rows = file("family.jsonl", recipe, recipe);
        Path own = Files.createDirectories(SERVICE.home().resolve("lexicon")).resolve("family.txt");
        assertThat(each(recipes(corpusOf(rows), ""), "/diet")).containsExactly("uncertain");
        try {
            Files.writeString(own, "flimbert | is fish\n");
            assertThat(each(recipes(corpusOf(rows), ""), "/diet")).containsExactly("non_vegetarian");
            assertThat(classify("[" + recipe + "]")
                            .expect(200)
                            .at("/results/0/diet")
                            .asString())
                    .isEqualTo("non_vegetarian");

            Files.writeString(own, "flimbert | is nothing that exists\n");
            assertThat(classify("[" + recipe + "]")
                            .expect(200)
                            .at("/results/0/unknown/0")
                            .asString())
                    .isEqualTo("flimbert");
            assertThat(send("/api/v1/corpora", rows).problem(409)).contains("family.txt, line 1");
        } finally {
            Files.deleteIfExists(own);
        }
    }

    private static Reply classify(String recipes) {
        return api().post("/api/v1/diet/classify", "{\"recipes\": " + recipes + "}");
    }
}
