package dev.tadka.ingest.browse;

import static dev.tadka.ingest.Ingest.DAL;
import static dev.tadka.ingest.Ingest.api;
import static dev.tadka.ingest.Ingest.corpusOf;
import static dev.tadka.ingest.Ingest.each;
import static dev.tadka.ingest.Ingest.file;
import static dev.tadka.ingest.Ingest.recipe;
import static dev.tadka.ingest.Ingest.recipes;
import static dev.tadka.ingest.Ingest.route;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.ingest.Ingest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class BrowseTest {
    private static JsonNode corpus;

    @BeforeAll
    static void ingest() {
        corpus = corpusOf(file(
                "rows.jsonl",
                recipe("Dal", DAL),
                "{one",
                recipe("Tomato purée", "6 tomatoes;salt"),
                "{two",
                recipe("Catfish stew", "catfish;1 tomato;quuxleaf"),
                "{three",
                recipe("Odd rice", "rice;zorblewort"),
                recipe("Odd rice", "rice;zorblewort"),
                recipe("Odd lentils", "lentils;zorblewort")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            q=tomato                       | Tomato purée, Dal, Catfish stew
            q=TOMATOES&diet=vegan          | Tomato purée, Dal
            q=puree                        | Tomato purée
            q=lentil+onions                | Dal
            q=cat                          | ''
            q=tamatar+pyaz                 | Dal
            diet=uncertain,non_vegetarian  | Catfish stew, Odd rice, Odd lentils
            """)
    void searchesByTextAndDiet(String query, String titles) {
        List<String> found = each(items("/search?" + query), "/title");

        assertThat(String.join(", ", found)).isEqualTo(titles);
        assertThat(each(recipes(corpus, "?" + query), "/title")).containsExactlyInAnyOrderElementsOf(found);
    }

    @Test
    void pagesMatchesAndRejects() {
        JsonNode matches =
                api().get(route(corpus, "/search?q=tomato&size=2&page=1")).expect(200);
        JsonNode rejects = api().get(route(corpus, "/rejects?size=2&page=1")).expect(200);

        assertThat(each(matches.path("items"), "/title")).containsExactly("Catfish stew");
        assertThat(each(rejects.path("items"), "/place")).containsExactly("line 6");
        assertThat(each(List.of(matches, rejects), "/total")).containsExactly("3", "3");
        assertThat(items("/search?page=9")).isEmpty();
    }

    @Test
    void ranksUnknownIngredientsByTheKeptRecipesThatHoldThem() {
        JsonNode unknown = items("/unknown-ingredients");

        assertThat(each(unknown, "/ingredient")).containsExactly("zorblewort", "quuxleaf");
        assertThat(each(unknown, "/recipes")).containsExactly("2", "1");
    }

    @Test
    void filtersDuplicatesAsItDoesKeptRecipes() {
        assertThat(each(recipes(corpus, "?q=rice&duplicates=true"), "/title")).containsExactly("Odd rice", "Odd rice");
        assertThat(each(recipes(corpus, "?q=catfish&duplicates=true"), "/title"))
                .containsExactly("Catfish stew");
    }

    @Test
    void sendsNoPartOfADamagedFile() throws IOException {
        JsonNode cut =
                corpusOf(file("cut.jsonl", recipe("Dal " + UUID.randomUUID(), DAL), recipe("Rice", "rice;salt"), "{"));
        Artifact stored = Ingest.SERVICE
                .bean(ArtifactStore.class)
                .require(ArtifactKind.CORPUS, cut.path("id").asString());
        for (Path file : List.of(stored.file("recipes.jsonl"), stored.file("rejected.jsonl"))) {
            List<String> lines = Files.readAllLines(file);
            Files.delete(file);
            Files.write(file, lines.subList(1, lines.size()));
        }

        for (String rest : List.of("/recipes", "/recipes?q=rice", "/search?q=rice", "/rejects")) {
            assertThat(api().get(route(cut, rest)).problem(409)).contains("is damaged", ".jsonl");
        }
    }

    @Test
    void namesWhatIsWrong() {
        assertThat(api().get(route(corpus, "/recipes?diet=keto")).problem(400)).startsWith("diet:");
        assertThat(api().get(route(corpus, "/search?q=%25")).problem(400)).startsWith("q:");
        assertThat(api().get(route(corpus, "/rejects?size=0")).problem(400)).startsWith("size:");
        assertThat(api().get("/api/v1/corpora/absent/recipes").problem(404)).contains("no corpus");
    }

    private static JsonNode items(String rest) {
        return api().get(route(corpus, rest)).expect(200).path("items");
    }
}
