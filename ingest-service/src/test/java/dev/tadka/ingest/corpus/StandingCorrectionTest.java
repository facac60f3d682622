package dev.tadka.ingest.corpus;

import static dev.tadka.ingest.Ingest.SERVICE;
import static dev.tadka.ingest.Ingest.api;
import static dev.tadka.ingest.Ingest.corpusOf;
import static dev.tadka.ingest.Ingest.each;
import static dev.tadka.ingest.Ingest.file;
import static dev.tadka.ingest.Ingest.recipe;
import static dev.tadka.ingest.Ingest.recipes;
import static dev.tadka.ingest.Ingest.route;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactDraft;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.Provenance;
import dev.tadka.ingest.Ingest.Part;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

class StandingCorrectionTest {

    @Test
    void followsItsRecipeThroughLaterIngestsUntilItIsWithdrawn() {
        Part upma = file("upma.jsonl", recipe("Upma", "1 cup rice;1 onion"));
        JsonNode first = corpusOf(upma);
        String id = only(first).path("id").asString();
        JsonNode child = correct(first, Map.of("diet", "vegetarian", "allergens", List.of("milk")));

        assertThat(corpusOf(upma).path("id")).isEqualTo(child.path("id"));
        JsonNode grown = corpusOf(upma, file("z.jsonl", recipe("Plain millet", "1 cup millet")));
        assertThat(each(recipes(grown, ""), "/diet")).containsExactly("vegetarian", "vegan");
        assertThat(grown.path("headline").asString()).contains("1 tag corrected");
        assertThat(api().get("/api/v1/corrections")
                        .expect(200)
                        .at("/items/0/recipeId")
                        .asString())
                .isEqualTo(id);

        api().send(api().request("/api/v1/corrections/" + id).DELETE()).expect(204);

        assertThat(corpusOf(upma).path("id")).isEqualTo(first.path("id"));
        assertThat(api().send(api().request("/api/v1/corrections/" + id).DELETE())
                        .problem(404))
                .contains("No correction");
    }

    @Test
    void aSecondCorrectionOfTheSameCorpusKeepsTheFirst() {
        JsonNode corpus = corpusOf(
                file("a.jsonl", recipe("Kosambari", "1 cup moong dal;1 cucumber")),
                file("b.jsonl", recipe("Poriyal", "2 carrots;1 tsp salt")));
        JsonNode child = corpus;

        for (String id : each(recipes(corpus, ""), "/id")) {
            var correction = Map.of("recipeId", id, "diet", "vegetarian", "reason", "Ghee");
            child = api().awaitResult(
                            api().post(route(corpus, "/corrections"), Map.of("corrections", List.of(correction))));
        }

        assertThat(each(recipes(child, ""), "/diet")).containsExactly("vegetarian", "vegetarian");
    }

    @Test
    void followsAnEditedRecipeAndHidesNothingThatIsNew() {
        String text = "# Sundal\n## Ingredients\n- 1 cup chickpeas\n- 1 tsp mustard\n%s## Method\nFry.\n%s";
        JsonNode first = corpusOf(file("sundal.md", text.formatted("", "")));
        correct(first, Map.of("allergens", List.of("milk")));
        correct(first, Map.of("diet", "vegetarian"));

        JsonNode noted = only(corpusOf(file("sundal.md", text.formatted("", "## Notes\nOur oil is sesame."))));
        JsonNode edited = only(corpusOf(file("sundal.md", text.formatted("- 2 prawns\n", ""))));

        assertThat(noted.path("id")).isEqualTo(only(first).path("id"));
        assertThat(noted.at("/details/notes/0").asString()).isEqualTo("Our oil is sesame.");
        assertThat(noted.path("diet").asString()).isEqualTo("vegetarian");
        assertThat(each(noted.path("allergens"), "")).containsExactlyInAnyOrder("milk", "sesame");
        assertThat(edited.path("diet").asString()).isEqualTo("non_vegetarian");
        assertThat(each(edited.path("allergens"), ""))
                .contains("milk", "mustard")
                .hasSize(3);
    }

    @Test
    void takesInACorrectionThatOnlyAStoredCorpusHolds() throws IOException {
        Part pongal = file("pongal.jsonl", recipe("Pongal", "1 cup rice;1 tsp cumin"));
        JsonNode first = corpusOf(pongal);
        String id = only(first).path("id").asString();
        JsonNode stored = storeAsBeforeTheLedger(first, Map.of("recipeId", id, "diet", "vegetarian", "reason", "Ghee"));

        assertThat(only(corpusOf(pongal)).path("diet").asString()).isEqualTo("vegetarian");
        assertThat(api().get(route(stored, "/left-out")).expect(200).path("items"))
                .isEmpty();

        api().send(api().request("/api/v1/corrections/" + id).DELETE()).expect(204);

        assertThat(only(corpusOf(pongal)).path("diet").asString()).isEqualTo("vegan");
        assertThat(only(correct(stored, Map.of("diet", "uncertain")))
                        .path("diet")
                        .asString())
                .isEqualTo("uncertain");
    }

    @Test
    void meatInANoteLeavesTheDietUncertainAndTheReportNamesWhatWasLeftOut() {
        JsonNode corpus = corpusOf(file(
                "a.csv",
                "title,ingredients,notes,rating",
                "Greens,1 cabbage," + "Wash it well. ".repeat(40) + "Fry it in lard.,5"));

        assertThat(only(corpus).path("diet").asString()).isEqualTo("uncertain");
        assertThat(corpus.at("/firstLeftOut/0/reason").asString()).contains("rating");
        assertThat(api().get(route(corpus, "/left-out")).expect(200).path("items"))
                .hasSize(1);
    }

    private static JsonNode storeAsBeforeTheLedger(JsonNode corpus, Map<String, String> correction) throws IOException {
        ArtifactStore artifacts = SERVICE.bean(ArtifactStore.class);
        Artifact parent =
                artifacts.require(ArtifactKind.CORPUS, corpus.path("id").asString());
        try (ArtifactDraft draft = artifacts.draft(ArtifactKind.CORPUS)) {
            for (String name : List.of("recipes", "duplicates", "rejected", "skipped", "background", "unknown")) {
                Files.copy(parent.file(name + ".jsonl"), draft.file(name + ".jsonl"));
            }
            ObjectNode parameters = (ObjectNode) parent.manifest().parameters().deepCopy();
            parameters.set("corrections", JsonMapper.shared().valueToTree(List.of(correction)));
            ObjectNode summary =
                    ((ObjectNode) parent.manifest().summary().deepCopy()).remove(List.of("corrected", "leftOut"));
            String id = draft.publish(new Provenance(null, List.of(parent.id()), parameters, summary))
                    .id();
            return JsonMapper.shared().createObjectNode().put("id", id);
        }
    }

    private static JsonNode correct(JsonNode corpus, Map<String, Object> change) {
        Map<String, Object> correction = new HashMap<>(change);
        correction.put("recipeId", only(corpus).path("id").asString());
        correction.put("reason", "As we make it");
        return api().awaitResult(api().post(route(corpus, "/corrections"), Map.of("corrections", List.of(correction))));
    }

    private static JsonNode only(JsonNode corpus) {
        assertThat(recipes(corpus, "")).hasSize(1);
        return recipes(corpus, "").getFirst();
    }
}
