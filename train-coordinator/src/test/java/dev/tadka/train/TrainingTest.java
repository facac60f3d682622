package dev.tadka.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactDraft;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.Provenance;
import dev.tadka.testkit.Api;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** One real training of a tiny model, whose rank is killed on the way, and the same request made again meanwhile. */
@Tag("long")
class TrainingTest {

    private static final Map<String, Object> SETTINGS = Map.of(
            "steps",
            8,
            "batchSize",
            4,
            "learningRate",
            0.01,
            "lora",
            Map.of("rank", 4, "dropout", 0.1),
            "checkpoints",
            Map.of("everySteps", 2, "asynchronous", false));

    private static final Rig rig = Rig.shared();
    private static final Api api = Rig.sharedApi();
    private static Training training;
    private static Training duplicate;
    private static JsonNode result;

    @BeforeAll
    static void train() throws IOException {
        api.post("/api/v1/trainings/lookup", rig.request("llama", SETTINGS)).problem(404);
        Rig.Fault killed = rig.plant("kill", "step", 4, 0);
        training = Training.start(api, rig.request("llama", SETTINGS));
        killed.awaitStrike();
        duplicate = Training.start(api, rig.request("llama", SETTINGS));
        result = training.awaitResult();
        duplicate.awaitResult();
    }

    @Test
    void publishesAnAdapterWhoseHeldOutLossFell() throws IOException {
        assertThat(result.path("heldOutLossAfter").asDouble())
                .isLessThan(result.path("heldOutLossBefore").asDouble() - 0.1);
        assertThat(result.path("headline").asString())
                .matches("Held-out loss fell from \\S+ to \\S+ in 8 steps, at \\d+ tokens/s\\.");

        Artifact adapter =
                rig.artifacts.require(ArtifactKind.ADAPTER, result.path("id").asString());
        assertThat(Rig.namesIn(adapter.folder()))
                .containsExactly("README.md", "adapter_config.json", "adapter_model.safetensors", "manifest.json");
        assertThat(adapter.manifest().parents()).containsExactly(rig.datasetId);
        JsonNode parameters = adapter.manifest().parameters();
        assertThat(parameters.path("baseModel").asString())
                .isEqualTo(rig.home.resolve("llama").toString());
        assertThat(parameters.path("baseRevision").asString()).isNotBlank();
        assertThat(parameters.path("promptVersion").asInt()).isEqualTo(1);
        assertThat(adapter.file("README.md"))
                .content()
                .startsWith("---\nlibrary_name: peft\n")
                .doesNotContain(rig.home.toString());
    }

    @Test
    void aDatasetWithTheSameRowsHasTheSameAdapter() throws IOException {
        var request = new HashMap<>(rig.request("llama", SETTINGS));
        try (ArtifactDraft draft = rig.artifacts.draft(ArtifactKind.DATASET)) {
            for (String name : List.of("train.jsonl", "validation.jsonl")) {
                Files.copy(rig.home.resolve("dataset").resolve(name), draft.file(name));
            }
            request.put(
                    "datasetId",
                    draft.publish(new Provenance(null, List.of(), Map.of("promptVersion", 1), Map.of()))
                            .id());
        }
        assertThat(api.post("/api/v1/trainings/lookup", request).expect(200).path("id"))
                .isEqualTo(result.path("id"));

        request.put("settings", Map.of("preference", Map.of()));
        assertThat(api.post("/api/v1/trainings", request).problem(400)).startsWith("settings.startFrom: must name");
        request.put(
                "settings",
                Map.of("preference", Map.of(), "startFrom", result.path("id").asString()));
        assertThat(api.post("/api/v1/trainings", request).problem(400)).startsWith("settings.preference: needs pairs");
    }

    @Test
    @Tag("long")
    void preferenceTuningGoesOnFromTheAdapterAndSurvivesALostRank() throws IOException {
        var settings = new HashMap<>(SETTINGS);
        settings.putAll(Map.of(
                "startFrom",
                result.path("id").asString(),
                "preference",
                Map.of("steps", 5, "learningRate", 0.01, "supervisedWeight", 0)));
        rig.plant("kill", "step", 4, 0);
        Training preferring = Training.start(api, rig.request("llama", settings));
        JsonNode preferred = preferring.awaitResult();

        assertThat(preferring.steps()).containsExactly(1, 2, 3, 3, 4, 5);
        assertThat(preferring.lossOfEachStep().get(1)).isCloseTo(Math.log(2), within(1e-4));
        assertThat(rig.artifacts
                        .require(ArtifactKind.ADAPTER, preferred.path("id").asString())
                        .manifest()
                        .parents())
                .containsExactly(rig.datasetId, result.path("id").asString());
    }

    @Test
    void aRankKilledInAStepIsResumedFromTheLastCheckpoint() {
        assertThat(training.steps()).containsExactly(1, 2, 3, 3, 4, 5, 6, 7, 8);
        assertThat(training.lossOfEachStep()).hasSize(8);
        assertThat(training.messages())
                .containsSubsequence(
                        "Rank 0 was ended by signal 9. Restart 1 of 3", "Resuming from the checkpoint of step 2");
        assertThat(result.path("restarts").asInt()).isEqualTo(1);
        rig.assertNothingIsLeftRunning();
    }

    @Test
    void eachStepReportsItsPaceAndWhereItsTimeWent() {
        assertThat(training.events("step")).allSatisfy(step -> {
            assertThat(List.of("tokensPerSecond", "dataWaitSeconds", "computeSeconds"))
                    .allMatch(name -> step.path(name).asDouble() > 0);
            assertThat(step.path("checkpointStallSeconds").asDouble() > 0)
                    .isEqualTo(step.path("step").asInt() % 2 == 0);
        });
        assertThat(training.events("step").getLast().path("secondsLeft").asInt())
                .isZero();
        assertThat(training.job().at("/progress/done").asInt()).isEqualTo(8);
        assertThat(training.job()
                        .at("/profile/phases")
                        .valueStream()
                        .map(phase -> phase.path("name").asString()))
                .contains("fetch", "load", "save", "export")
                .doesNotHaveDuplicates();
    }

    @Test
    void theLastCheckpointsAreKeptAndListedByJobOrAdapter() throws IOException {
        JsonNode last = training.checkpoints().getFirst();
        assertThat(training.checkpointSteps()).containsExactly(8, 6);
        assertThat(last.path("best").asBoolean()).isTrue();
        assertThat(last.path("heldOutLoss")).isEqualTo(result.path("heldOutLossAfter"));
        assertThat(Rig.namesIn(Path.of(last.path("folder").asString()).getParent()))
                .containsExactly("choices.json", "step-00000006", "step-00000008");
        assertThat(api.get("/api/v1/trainings/" + result.path("id").asString() + "/checkpoints")
                        .expect(200)
                        .at("/items/0"))
                .isEqualTo(last);
    }

    @Test
    void theSameRequestWaitsForTheFirstAndReusesItsAdapter() {
        JsonNode reused = duplicate.awaitResult();
        assertThat(reused.path("id")).isEqualTo(result.path("id"));
        assertThat(List.of(
                        result.path("reused").asBoolean(), reused.path("reused").asBoolean()))
                .containsExactly(false, true);
        assertThat(duplicate.steps()).isEmpty();
    }

    @Test
    void lookupIgnoresHowTheWorkIsDoneButNotWhatIsLearned() {
        Map<String, Object> settings = new HashMap<>(SETTINGS);
        settings.putAll(Map.of("ranks", 2, "microBatchSize", 2, "checkpoints", Map.of("keep", 9)));
        assertThat(api.post("/api/v1/trainings/lookup", rig.request("llama", settings))
                        .expect(200)
                        .path("id"))
                .isEqualTo(result.path("id"));

        api.post("/api/v1/trainings/lookup", rig.request("qwen3", settings)).problem(404);
        api.post("/api/v1/trainings/lookup", rig.request("absent", settings)).problem(404);
        settings.put("seed", 1);
        api.post("/api/v1/trainings/lookup", rig.request("llama", settings)).problem(404);
    }
}
