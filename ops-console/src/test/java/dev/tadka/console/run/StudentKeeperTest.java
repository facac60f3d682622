package dev.tadka.console.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tadka.contract.artifacts.ArtifactDraft;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.Provenance;
import dev.tadka.contract.console.StageScore;
import dev.tadka.contract.ids.ShortIds;
import dev.tadka.scripted.ScriptedModelServer;
import dev.tadka.testkit.Api;
import dev.tadka.testkit.Reply;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Whatever befalls a run or the install, the student that the gateway has on record ends up as its only engine. */
class StudentKeeperTest {
    private static final int BASE_PORT = 23_700;
    private static final String STUDENT = "http://127.0.0.1:23707";

    private static ManagedTeachers rig;
    private static ScriptedModelServer teacher;
    private static Path folder;
    private static String hers;
    private static String other;
    private static JsonNode promoted;

    @BeforeAll
    static void start(@TempDir Path made) throws IOException {
        folder = made;
        rig = new ManagedTeachers(folder, BASE_PORT, Map.of());
        teacher = ScriptedModelServer.serving("big");
        hers = rig.modelFolder("hers").toString();
        other = rig.modelFolder("other").toString();
        rig.console.api().awaitResult(run(hers, ""));
        promoted = rig.stages.student;
    }

    @AfterAll
    static void stop() {
        rig.close();
        teacher.close();
    }

    @BeforeEach
    void serveHers() {
        rig.stages.gate = "pass";
        rig.stages.jobStates.clear();
        rig.stages.student = promoted;
        awaitOnly(hers);
        rig.stages.calls.clear();
    }

    @Test
    void itComesBackAfterAnotherStudentFailsItsGateAndMakesWayForAPromotionByHand() {
        rig.stages.gate = "fail";

        String id = rig.console.api().awaitResult(run(other, "")).path("id").asString();
        awaitOnly(hers);
        assertThat(rig.stages.promotions()).isEmpty();

        rig.console
                .api()
                .post("/api/v1/runs/" + id + "/promotion", Map.of("override", "I tasted it"))
                .expect(200);
        awaitOnly(other);
    }

    @Test
    void itStaysAwayThroughARestartWhileARunTrainsAndComesBackWhenThatFails() {
        rig.stages.jobStates.put("/trainings", "running");
        Reply run = run(other, "");
        awaitCall("GET /jobs/" + ScriptedStages.jobId("/trainings"));

        rig.console.restart();
        await().during(Duration.ofSeconds(2))
                .atMost(ManagedTeachers.PATIENCE)
                .until(() -> rig.alive().isEmpty());
        assertThat(causes()).containsExactly("run");

        rig.stages.jobStates.put("/trainings", "failed");
        rig.console.api().awaitJob(run);
        awaitOnly(hers);
    }

    @Test
    void cancelWaitsNeitherForAnEngineThatWillNotStopNorForAServiceThatIsDown() throws IOException {
        Path stubborn = Files.createFile(folder.resolve("stubborn"));
        Reply run = rig.start("engine: vllm");
        awaitCall("GET /jobs/" + ScriptedStages.jobId("/datasets"));
        Files.delete(stubborn);
        rig.stages.cancelsToRefuse.set(Integer.MAX_VALUE);

        rig.console.api().post("/api/v1/jobs/" + run.expect(202).path("id").asString() + "/cancel", "");

        assertThat(rig.console.api().awaitJob(run).path("state").asString()).isEqualTo("cancelled");
        assertThat(rig.alive())
                .singleElement()
                .matches(engine -> engine.info().commandLine().orElse("").contains("23706"));
        rig.stages.calls.clear();
        rig.stages.cancelsToRefuse.set(0);
        awaitCall("POST /jobs/" + ScriptedStages.jobId("/datasets") + "/cancel");
        awaitOnly(hers);
    }

    @Test
    void aGuestsModelIsAskedBeforeItMakesWayAgain() {
        JsonNode result = rig.console.api().awaitResult(run(other, "serve: {onlyWhereEmpty: true, sample: a dal}"));

        assertThat(result.path("promoted").asBoolean()).isFalse();
        assertThat(result.has("sample")).isTrue();
        assertThat(rig.stages.calls).anyMatch(call -> call.startsWith("POST /recipes") && call.contains("\"new\""));
        awaitOnly(hers);
    }

    @Test
    void oneThatTheOperatorFreedStaysDownUntilARestartWhichNeedsOnlyTheRecord() {
        rig.console
                .api()
                .send(rig.console.api().request("/api/v1/engines/student").DELETE());
        await().during(Duration.ofSeconds(2))
                .atMost(ManagedTeachers.PATIENCE)
                .until(() -> rig.alive().isEmpty());
        assertThat(causes()).containsExactly("operator");

        rig.console.restart();
        awaitOnly(hers);
    }

    @Test
    void oneThatCannotLoadIsAFaultUntilItCan() throws IOException {
        Path refusal = Files.createFile(folder.resolve("refuse-23707"));
        rig.stages.student = JsonMapper.shared().valueToTree(Map.of("model", other, "engine", "vllm"));

        await().atMost(ManagedTeachers.PATIENCE).until(() -> causes().contains("fault"));
        assertThat(service().toString()).contains("CUDA out of memory");

        Files.delete(refusal);
        awaitOnly(other);
    }

    @Test
    void everyRouteOfAVllmButItsHealthNeedsTheKey() throws IOException {
        Api vllm =
                new Api(URI.create(STUDENT), Files.readString(rig.console.home().resolve("engines/23707/key")));

        for (String route : List.of("/invocations", "/tokenize", "/metrics")) {
            assertThat(vllm.send(vllm.anonymous(route)).status()).as(route).isEqualTo(401);
            assertThat(vllm.get(route).status()).as(route).isEqualTo(200);
        }
        assertThat(vllm.send(vllm.anonymous("/health")).status()).isEqualTo(200);
    }

    @Test
    void modelsOfAnEarlierReleaseGetTheirStudentUnlessTheOperatorMovedThem() {
        rig.stages.listings.put(
                "/models",
                List.of(
                        Map.of("id", "started", "baseModel", hers, "endpoints", List.of("http://127.0.0.1:8087")),
                        Map.of("id", "moved", "baseModel", hers, "endpoints", List.of("http://127.0.0.1:8000"))));

        rig.console.bean(JdbcClient.class).sql("""
                INSERT INTO job_event (job_id, type, data)
                SELECT id, 'message', '{"message": "evaluate: Loading it on vllm, port 8087"}' FROM job LIMIT 1;
                INSERT INTO unrecorded_run SELECT run_id FROM stage_score WHERE stage = 'evaluate'
                """).update();

        assertThat(awaitCall("POST /service/students"))
                .contains("started", hers, "vllm")
                .doesNotContain("moved");
    }

    @Test
    void theBetterArmIsPromotedAndAFullFineTuneIsKeptUpInItsBaseModelsPlace() throws IOException, InterruptedException {
        try (ArtifactDraft draft = rig.console.bean(ArtifactStore.class).draft(ArtifactKind.MODEL)) {
            Files.writeString(draft.file("config.json"), "{}");
            rig.stages.weights = draft.publish(new Provenance(null, List.of(), Map.of(), Map.of()))
                    .id();
        }
        String bothArms = "train: [{method: lora}, {method: full}]";
        rig.stages.failuresOfTheAdapter = 0.2;
        rig.stages.failuresOfTheFullModel = 0.1;

        JsonNode result = rig.console.api().awaitResult(run(hers, bothArms));

        assertThat(result.path("weightsId").asString()).isEqualTo(rig.stages.weights);
        assertThat(rig.console.api().client().console().scorecard("latest").stages())
                .extracting(StageScore::title)
                .containsExactly(
                        "ingest",
                        "generate",
                        "train (lora)",
                        "train (full)",
                        "evaluate (lora)",
                        "evaluate (full)",
                        "serve");
        assertThat(rig.stages.calls)
                .filteredOn(call -> call.matches("POST /evaluations(/base-answers)? .*"))
                .extracting(call -> call.split(" ")[1] + " " + call.contains("-full-"))
                .containsExactly("/evaluations false", "/evaluations/base-answers false", "/evaluations true");
        awaitOnly(hers + "-full-" + ShortIds.of(rig.stages.weights));

        rig.stages.failuresOfTheAdapter = 0.1;
        assertThat(rig.console.api().awaitResult(run(hers, bothArms)).has("adapterId"))
                .isTrue();
        awaitOnly(hers);
    }

    @Test
    void anEngineThatHoldsNoSeatIsFreedByTheNextConsole() throws IOException {
        Reply run = rig.start("engine: vllm");
        awaitCall("GET /jobs/" + ScriptedStages.jobId("/datasets"));
        // As after a crash in a rehearsal, of a run that is then cancelled before it resumes.
        Files.delete(rig.console.home().resolve("engines/teacher.json"));
        rig.console.api().post("/api/v1/jobs/" + run.expect(202).path("id").asString() + "/cancel", "");
        rig.console.api().awaitJob(run);

        rig.console.restart();

        awaitOnly(hers);
    }

    @Test
    void theCheckRefusesWhatCouldNotBeServedAfterHoursOfWork() {
        assertThat(run(hers, "train: [{}, {lora: {rank: 128}}]").problem(400))
                .contains("train[1].lora.rank: must be at most 64");
        assertThat(run(hers, "train: []").problem(400)).contains("a list of 1 to 8 arms");
        String servedByOthers = "{name: x, ingest: {}, train: {method: full}, models: {teacher: %1$s, student: %2$s}}"
                .formatted(
                        "{model: big, endpoints: ['" + teacher.uri() + "']}",
                        "{model: absent, endpoints: ['" + teacher.uri() + "']}");
        assertThat(rig.submit(servedByOthers).problem(400))
                .contains(
                        "train.method: a full fine-tune needs a server that Tadka starts",
                        "models.student.endpoints: ");
    }

    private static Reply run(String student, String more) {
        return rig.submit("""
                name: keeper
                models:
                  teacher: {model: big, endpoints: ["%s"]}
                  student: {model: "%s", engine: vllm}
                ingest: {}
                %s
                """.formatted(teacher.uri(), student, more));
    }

    private static void awaitOnly(String model) {
        await().atMost(ManagedTeachers.PATIENCE).untilAsserted(() -> {
            assertThat(rig.items("engines"))
                    .extracting(engine -> String.join(
                            " ",
                            engine.path("model").asString(),
                            engine.path("state").asString(),
                            engine.at("/endpoints/0").asString()))
                    .containsExactly(model + " running " + STUDENT);
            assertThat(rig.alive()).hasSize(1);
            assertThat(causes()).isEmpty();
        });
    }

    private static String awaitCall(String start) {
        return await().atMost(ManagedTeachers.PATIENCE)
                .until(
                        () -> rig.stages.calls.stream()
                                .filter(call -> call.startsWith(start))
                                .findAny(),
                        found -> found.isPresent())
                .orElseThrow();
    }

    private static List<String> causes() {
        return service().findValuesAsString("cause");
    }

    private static JsonNode service() {
        return rig.console.api().get("/api/v1/service").expect(200);
    }
}
