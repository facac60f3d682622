package dev.tadka.gateway.shelf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.gateway.AuditRecord;
import dev.tadka.contract.gateway.FeedbackFiles;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.gateway.Gateway;
import dev.tadka.gateway.audit.AuditLog;
import dev.tadka.testkit.Api;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

/** Where the cook's own words are kept, and where they are not. */
class HerWordsTest {
    private static final String PRIVATE =
            "a vegan curry for the \"reunion\".\nMy son is allergic to peanuts, and no coconut";

    private final Gateway gateway = Gateway.ready();
    private final Api api = gateway.api;
    private final JdbcClient jdbc = gateway.service.bean(JdbcClient.class);

    @Test
    void removeTakesTheRequestFromTheAuditAndFromFollowUpsWhoseRulesStillHold() {
        String other = cook("a curry for a picnic");
        String first = cook(PRIVATE);
        String followUp = cook("less spicy", PRIVATE);
        // A try that is on no shelf, and the prompt as an earlier release stored it.
        gateway.ask(PRIVATE).expect(200);
        jdbc.sql(
                        "update dishes set cooked = cooked || jsonb_build_object('prompt', :prompt::text) where id = :id::uuid")
                .params(Map.of("prompt", PRIVATE + "\nless spicy", "id", followUp))
                .update();
        assertThat(stored()).contains("reunion");

        remove(first);

        assertThat(stored()).doesNotContain("reunion", "My son").contains("picnic");
        api.get("/api/v1/audit/" + first).expect(404);
        api.get("/api/v1/audit/" + other).expect(200);
        String standIn = api.get("/kitchen/dishes/" + followUp)
                .expect(200)
                .at("/earlier/0")
                .asString();
        JsonNode understood = api.get("/kitchen/dishes/" + cook("less salt", standIn, "less spicy"))
                .expect(200)
                .path("understood");
        assertThat(understood.path("diets").toString()).contains("vegan");
        assertThat(understood.path("allergies").toString()).contains("peanut");
        assertThat(understood.path("excluded").toString()).contains("coconut");
    }

    @Test
    void wordsThatAnotherRecipeAnswersGoWithTheLastOfThem() {
        String first = cook("a curry for the wake");
        String second = cook("a curry for the wake");

        remove(first);
        api.get("/api/v1/audit/" + first).expect(404);
        api.get("/api/v1/audit/" + second).expect(200);

        remove(second);
        assertThat(stored()).doesNotContain("for the wake");
    }

    @Test
    void aRecordThatAnotherReplicaWritesLateStaysErased() {
        String id = cook("a curry for the christening");
        AuditRecord record =
                StoredJson.MAPPER.treeToValue(api.get("/api/v1/audit/" + id).expect(200), AuditRecord.class);

        remove(id);
        gateway.service.bean(AuditLog.class).add(record);

        assertThat(stored()).doesNotContain("christening");
    }

    @Test
    void anExportHoldsNoUnratedRequestAndNoStandingRule() throws IOException {
        api.put("/kitchen/rules", Map.of("text", "never sesame")).expect(200);
        like(cook("a curry for a picnic"));
        like(cook("less spicy", PRIVATE));
        gateway.model.answer(Gateway.RECIPE.replace("vegetable oil", "ghee"));
        String repaired = cook(PRIVATE);
        assertThat(api.get("/kitchen/dishes/" + repaired)
                        .expect(200)
                        .at("/recipe/repairs")
                        .asInt())
                .isPositive();

        String id =
                api.post("/api/v1/feedback/exports", "").expect(201).path("id").asString();

        List<String> rows = Files.readAllLines(gateway.service
                .bean(ArtifactStore.class)
                .require(ArtifactKind.FEEDBACK, id, "id")
                .file("feedback.jsonl"));
        assertThat(rows)
                .map(row -> StoredJson.MAPPER
                        .readTree(row)
                        .at("/messages/0/content")
                        .asString())
                .containsExactly(
                        "a curry for a picnic",
                        "A recipe for Punjabi Chickpea and Spinach Curry\nless spicy",
                        "A recipe for Punjabi Chickpea and Spinach Curry");
        assertThat(String.join("", rows)).doesNotContain("sesame", "reunion", "peanut");
        Artifact export = export();
        assertThat(FeedbackFiles.read(export, FeedbackFiles.COMPLAINTS, FeedbackFiles.Complaint.class))
                .isEmpty();
        assertThat(FeedbackFiles.read(export, FeedbackFiles.PAIRS, FeedbackFiles.Pair.class))
                .singleElement()
                .satisfies(pair -> {
                    assertThat(pair.request())
                            .isEqualTo("A recipe for Punjabi Chickpea and Spinach Curry, without ghee");
                    assertThat(pair.chosen()).doesNotContain("ghee");
                    assertThat(pair.rejected()).contains("ghee");
                });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
true  | Lovely, we all had seconds | 1 | 0 | 0
true  | use half the salt          | 1 | 1 | 1
false | too salty                  | 1 | 1 | 1
false | no garlic next time        | 1 | 1 | 1
false | Nobody ate it              | 0 | 0 | 1
false | ''                         | 0 | 0 | 1
""")
    void aThumbWithANoteTeachesWhatTheNoteSays(boolean liked, String note, int rows, int pairs, int complaints) {
        gateway.model.answer(Gateway.RECIPE
                .replace("- 1 cup water", "- 1 tsp salt\n- 1 cup water")
                .replace("chickpeas and water", "chickpeas, salt and water"));
        String id = cook("a curry for a picnic");
        api.put("/kitchen/dishes/" + id + "/thumb", Map.of("liked", liked)).expect(200);
        api.put("/kitchen/dishes/" + id + "/note", Map.of("note", note, "replaces", ""))
                .expect(200);

        Artifact export = export();

        assertThat(export.summary(JsonNode.class))
                .isEqualTo(
                        StoredJson.MAPPER.valueToTree(Map.of("rows", rows, "pairs", pairs, "complaints", complaints)));
        for (FeedbackFiles.Pair pair : FeedbackFiles.read(export, FeedbackFiles.PAIRS, FeedbackFiles.Pair.class)) {
            assertThat(pair.rejected().lines().filter(line -> !pair.chosen().contains(line)))
                    .isNotEmpty()
                    .allMatch(line -> line.matches(".*(?:salt|garlic).*"));
            assertThat(export.file(FeedbackFiles.ROWS))
                    .content()
                    .contains(StoredJson.MAPPER.writeValueAsString(pair.chosen()));
        }
        assertThat(export().id()).isEqualTo(export.id());
    }

    private Artifact export() {
        return gateway.service
                .bean(ArtifactStore.class)
                .require(
                        ArtifactKind.FEEDBACK,
                        api.post("/api/v1/feedback/exports", "")
                                .expect(201)
                                .path("id")
                                .asString());
    }

    private String cook(String request, String... earlier) {
        String body = StoredJson.MAPPER.writeValueAsString(
                Map.of("request", request, "earlier", List.of(earlier), "own", true));
        return api.send(gateway.asCook("/api/v1/recipes").POST(HttpRequest.BodyPublishers.ofString(body)))
                .expect(200)
                .path("id")
                .asString();
    }

    private void like(String id) {
        api.put("/kitchen/dishes/" + id + "/thumb", Map.of("liked", true)).expect(200);
    }

    private void remove(String id) {
        assertThat(api.send(gateway.asCook("/kitchen/dishes/" + id).DELETE()).status())
                .isEqualTo(204);
    }

    /** Every row of the shelf and of the audit. Listing the audit writes the records that were waiting. */
    private String stored() {
        api.get("/api/v1/audit").expect(200);
        return String.join(
                "\n",
                jdbc.sql("select dishes::text from dishes union all select record from audit")
                        .query(String.class)
                        .list());
    }
}
