package dev.tadka.gateway.routing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.Provenance;
import dev.tadka.contract.gateway.Alias;
import dev.tadka.contract.gateway.GatewayCalls;
import dev.tadka.contract.gateway.InService;
import dev.tadka.contract.gateway.RollbackPlan;
import dev.tadka.contract.ids.ModelId;
import dev.tadka.contract.ids.RunId;
import dev.tadka.gateway.Gateway;
import dev.tadka.gateway.ServeGateway;
import dev.tadka.gateway.storage.Choices;
import dev.tadka.scripted.ScriptedModelServer;
import dev.tadka.testkit.Reply;
import dev.tadka.testkit.RunningService;
import dev.tadka.testkit.TestDatabase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

/** The one record of corpus, student and routes. The scripted server sits on the port of the install's own student. */
class InServiceTest {
    private static final Duration PATIENCE = Duration.ofMinutes(1);
    private static final int STUDENT_PORT_OFFSET = 7;

    private static ScriptedModelServer student;
    private static Map<String, String> settings;
    private static RunningService gateway;

    @BeforeAll
    static void start(@TempDir Path home) {
        student = ScriptedModelServer.serving("small", "large", "small-full").answer(Gateway.RECIPE);
        settings = Map.of("tadka.home", home.toString(), "tadka.database-url", TestDatabase.create());
        gateway = gatewayWithStudentAt(student);
    }

    @AfterAll
    static void stop() {
        gateway.close();
        student.close();
    }

    @BeforeEach
    void empty() {
        gateway.bean(JdbcClient.class)
                .sql("truncate route_changes, models, choices")
                .update();
        gateway.bean(Choices.class).set("unused", "so that the choices are read again");
        gateway.bean(Router.class).changed();
    }

    @Test
    void aPromotionAndItsRollbackEachChangeCorpusStudentAndRoutesTogether() {
        Map<String, Object> first = run("small");
        Map<String, Object> second = run("large");
        offer(first);
        String before = inService();

        offer(second);
        assertThat(inService()).isEqualTo(describe(second));

        rollBack();
        assertThat(inService()).isEqualTo(before).isEqualTo(describe(first));
    }

    @Test
    void aFullFineTuneTakesTheStudentAndItsRollbackGivesItBackToBase() {
        Map<String, Object> adapter = run("small");
        offer(adapter);
        String weights = publish(ArtifactKind.MODEL, "model.safetensors", "all", List.of(), Map.of());
        Map<String, Object> full = with(
                with(run("small-full"), "weightsId", weights), "student", Map.of("model", "small", "weights", weights));
        full.remove("adapterId");

        assertThat(tryOffer(with(full, "student", Map.of("model", "small"))).problem(400))
                .startsWith("weightsId");
        assertThat(offer(full).path("promoted").asBoolean()).isTrue();

        assertThat(get("/service").at("/student/weights").asString()).isEqualTo(weights);
        assertThat(routed("base").path("baseModel").asString()).isEqualTo("small");
        ask("tuned");
        assertThat(student.requests().getLast().model()).isEqualTo("small-full");
        assertThat(gateway.api()
                        .post("/api/v1/recipes", Map.of("request", "a curry", "model", "base"))
                        .problem(409))
                .contains("base is not loaded");

        rollBack();
        assertThat(get("/service").path("student").has("weights")).isFalse();
        assertThat(inService()).isEqualTo(describe(adapter));
        ask("base");
        assertThat(student.requests().getLast().model()).isEqualTo("small");
    }

    @Test
    void aRollbackSaysBeforehandWhatItRestores() throws InterruptedException {
        GatewayCalls calls = gateway.api().client().gateway();
        RunId run = new RunId(UUID.randomUUID());
        offer(with(with(run("small"), "name", "first"), "runId", run));
        InService before = calls.inService();
        ModelId baseBefore = calls.route(Alias.BASE).orElseThrow().modelId();
        offer(run("large"));
        InService after = calls.inService();

        RollbackPlan plan = calls.rollbackPlan(Alias.TUNED);

        assertThat(plan.model().name()).isEqualTo("first");
        assertThat(plan.model().runId()).isEqualTo(run);
        assertThat(plan.corpusId()).isEqualTo(before.corpusId());
        assertThat(plan.baseModelId()).isEqualTo(baseBefore);
        assertThat(calls.inService()).isEqualTo(after);
    }

    @Test
    void anOfferThatIsRefusedChangesNothing() throws IOException {
        Map<String, Object> first = run("small");
        offer(first);
        Map<String, Object> ungated = run("large");
        ungated.remove("override");
        Map<String, Object> damaged = run("large");
        cutBetweenLines(damaged.get("corpusId"));

        assertThat(tryOffer(ungated).problem(409)).contains("passing evaluation");
        assertThat(tryOffer(run("unserved")).problem(400)).startsWith("baseModel");
        assertThat(tryOffer(damaged).problem(409)).contains("damaged", "recipes.jsonl");
        assertThat(choose(damaged.get("corpusId")).problem(409)).contains("damaged");

        assertThat(inService()).isEqualTo(describe(first));
    }

    @Test
    void aGuestFillsOnlyWhatIsEmptyAndCanStillBeAsked() {
        String own = corpus();
        choose(own).expect(200);
        Map<String, Object> first = with(run("small"), "onlyWhereEmpty", true);
        assertThat(offer(first).path("promoted").asBoolean()).isTrue();

        JsonNode second = offer(with(run("large"), "onlyWhereEmpty", true));

        assertThat(second.path("promoted").asBoolean()).isFalse();
        assertThat(inService()).isEqualTo(describe(with(first, "corpusId", own)));
        assertThat(ask(second.path("modelId").asString()).path("origin").asString())
                .isEqualTo("model");
        assertThat(student.requests().getLast().model()).startsWith("adapter-");
    }

    @Test
    void aCanaryOnAnotherStudentThanTheOneInServiceIsRefused() {
        Map<String, Object> first = run("small");
        offer(first);
        String other = offer(with(run("large"), "onlyWhereEmpty", true))
                .path("modelId")
                .asString();

        Reply canary = gateway.api()
                .put("/api/v1/routes/tuned", Map.of("modelId", other, "percent", 10, "override", "to try it"));

        assertThat(canary.problem(409)).contains("one student at a time");
        assertThat(inService()).isEqualTo(describe(first));
    }

    @Test
    void aRunDoesNotUndoARollbackButTheOperatorMay() {
        Map<String, Object> first = run("small");
        Map<String, Object> second = run("large");
        offer(first);
        offer(second);
        rollBack();

        assertThat(offer(second).path("rolledBack").asBoolean()).isTrue();
        assertThat(inService()).isEqualTo(describe(first));

        offer(with(second, "unlessRolledBack", false));
        assertThat(inService()).isEqualTo(describe(second));
        assertThat(offer(second).path("promoted").asBoolean()).isTrue();
    }

    @Test
    void aCorpusThatTheOperatorChoseOutlastsTheSameRunAndARollback() {
        Map<String, Object> first = run("small");
        Map<String, Object> second = run("small");
        offer(first);
        offer(second);
        String chosen = corpus();
        choose(chosen).expect(200);

        offer(second);
        rollBack();

        assertThat(inService()).isEqualTo(describe(with(first, "corpusId", chosen)));
    }

    @Test
    void askingTwiceToUndoOneChangeGoesBackOnce() {
        offer(run("small"));
        Map<String, Object> second = run("small");
        offer(second);
        offer(run("small"));
        String undo =
                "/api/v1/routes/tuned/rollback?from=" + get("/routes/tuned").path("id");

        gateway.api().post(undo, "").expect(200);
        gateway.api().post(undo, "").expect(409);

        assertThat(inService()).isEqualTo(describe(second));
    }

    @Test
    void aCorrectionOfTheCorpusInServiceReachesTheCookUntilItsParentIsChosen() {
        Map<String, Object> first = run("small");
        String parent = String.valueOf(first.get("corpusId"));
        offer(first);
        corpus(corpus());
        String corrected = corpus(parent);

        await().atMost(PATIENCE).until(this::corpusInService, corrected::equals);
        offer(with(run("small"), "corpusId", parent));
        assertThat(corpusInService()).isEqualTo(corrected);

        choose(parent).expect(200);
        await().during(Duration.ofSeconds(3)).atMost(PATIENCE).until(this::corpusInService, parent::equals);
    }

    @Test
    void aRunDisplacesNoCorrectionThatWasMadeAfterItReadItsRecipes() {
        String parent = corpus();
        String corrected = corpus(parent);
        choose(corrected).expect(200);

        Map<String, Object> run = run("small");

        assertThat(offer(with(run, "corpusSeen", parent)).path("correctionKept").asBoolean())
                .isTrue();
        assertThat(corpusInService()).isEqualTo(corrected);

        Map<String, Object> later = with(run, "corpusSeen", corrected);
        offer(later);
        assertThat(inService()).isEqualTo(describe(later));
    }

    @Test
    void aCorrectionThatWasWithdrawnLeavesWithTheNextRun() {
        Map<String, Object> run = run("small");
        offer(run);
        String corrected = corpus(String.valueOf(run.get("corpusId")));
        await().atMost(PATIENCE).until(this::corpusInService, corrected::equals);

        offer(with(run, "corpusSeen", corrected));

        assertThat(inService()).isEqualTo(describe(run));
    }

    @Test
    void aCorrectionThatWouldUndoAnotherIsNamedAndNotServed() {
        String parent = corpus();
        String first = corpus(parent);
        choose(first).expect(200);

        String second = corpus(parent);

        await().during(Duration.ofSeconds(3)).atMost(PATIENCE).until(this::corpusInService, first::equals);
        assertThat(get("/service/faults").findValuesAsString("text"))
                .singleElement()
                .asString()
                .contains(second);
    }

    @Test
    void whatBreaksInServiceIsNamedAndFailsNoRequestThatAModelCanAnswer() throws IOException {
        Map<String, Object> first = run("small");
        offer(first);
        assertThat(get("/service/faults").path("items")).isEmpty();

        cutBetweenLines(first.get("corpusId"));
        assertThat(ask("tuned").path("origin").asString()).isEqualTo("model");
        offer(with(with(run("not loaded"), "endpoints", List.of()), "corpusId", corpus()));
        gateway.bean(Choices.class).set("corpus", String.valueOf(first.get("corpusId")));

        assertThat(get("/corpus").path("recipes").asInt()).isZero();
        assertThat(get("/service/faults").findValuesAsString("text"))
                .satisfiesExactly(
                        fault -> assertThat(fault).contains("is damaged"),
                        fault -> assertThat(fault).startsWith("base is routed to not loaded"),
                        fault -> assertThat(fault).startsWith("tuned is routed to not loaded"));
    }

    @Test
    void onOtherPortsEveryModelOfTheStudentIsAskedThereAndNoneHere() {
        offer(run("small"));
        String byHand = register("small", adapter());
        gateway.api()
                .put("/api/v1/routes/tuned", Map.of("modelId", byHand, "override", "mine"))
                .expect(200);
        int askedHere = student.requests().size();

        try (var there = ScriptedModelServer.serving("small").answer(Gateway.RECIPE);
                var moved = gatewayWithStudentAt(there)) {
            JsonNode dish = moved.api()
                    .post("/api/v1/recipes", Map.of("request", "a curry", "own", true))
                    .expect(200);

            assertThat(dish.path("origin").asString()).isEqualTo("model");
            assertThat(moved.api().get("/api/v1/models").body())
                    .contains(there.uri().toString())
                    .doesNotContain(student.uri().toString());
            assertThat(student.requests()).hasSize(askedHere);
        }
    }

    @Test
    void whereAFailedRunOnceMovedBaseToAnotherStudentItReturnsToThatOfTuned() {
        String adapter = adapter();
        String tuned = register("small", adapter);
        String base = register("large", null);
        gateway.api()
                .put("/api/v1/routes/tuned", Map.of("modelId", tuned, "override", "old"))
                .expect(200);
        gateway.api().put("/api/v1/routes/base", Map.of("modelId", base)).expect(200);

        gateway.api()
                .post(
                        "/api/v1/service/students",
                        Map.of(tuned, Map.of("model", "small"), base, Map.of("model", "large")))
                .expect(200);

        assertThat(inService()).endsWith("small small " + adapter);
    }

    private static RunningService gatewayWithStudentAt(ScriptedModelServer server) {
        Map<String, String> all = new HashMap<>(settings);
        all.put("tadka.port", Integer.toString(server.uri().getPort() - STUDENT_PORT_OFFSET));
        return RunningService.start(ServeGateway.class, all);
    }

    /** What a run on that student offers. */
    private Map<String, Object> run(String model) {
        return new HashMap<>(Map.of(
                "corpusId", corpus(),
                "baseModel", model,
                "student", Map.of("model", model),
                "endpoints", List.of(student.uri().toString()),
                "adapterId", adapter(),
                "override", "trying it",
                "unlessRolledBack", true));
    }

    private static Map<String, Object> with(Map<String, Object> offer, String key, Object value) {
        Map<String, Object> changed = new HashMap<>(offer);
        changed.put(key, value);
        return changed;
    }

    private static String describe(Map<String, Object> offer) {
        return "%s %s %s %s"
                .formatted(
                        offer.get("corpusId"), offer.get("baseModel"), offer.get("baseModel"), offer.get("adapterId"));
    }

    /** The corpus, the student, the model of base and the adapter of tuned. */
    private String inService() {
        JsonNode record = get("/service");
        return String.join(
                " ",
                record.path("corpusId").asString(""),
                record.at("/student/model").asString(),
                routed("base").path("baseModel").asString(),
                routed("tuned").path("adapterId").asString());
    }

    private JsonNode routed(String alias) {
        return get("/models/" + get("/routes/" + alias).path("modelId").asString());
    }

    private String corpusInService() {
        return get("/corpus").path("corpusId").asString();
    }

    private JsonNode offer(Map<String, Object> offer) {
        return tryOffer(offer).expect(200);
    }

    private Reply tryOffer(Map<String, Object> offer) {
        return gateway.api().post("/api/v1/service/offers", offer);
    }

    private Reply choose(@Nullable Object corpusId) {
        return gateway.api().put("/api/v1/corpus", Map.of("corpusId", String.valueOf(corpusId)));
    }

    private void rollBack() {
        gateway.api().post("/api/v1/routes/tuned/rollback", "").expect(200);
    }

    private JsonNode ask(String model) {
        return gateway.api()
                .post("/api/v1/recipes", Map.of("request", "a curry", "own", true, "model", model))
                .expect(200);
    }

    private JsonNode get(String route) {
        return gateway.api().get("/api/v1" + route).expect(200);
    }

    private String register(String model, @Nullable String adapterId) {
        Map<String, Object> body =
                Map.of("baseModel", model, "endpoints", List.of(student.uri().toString()));
        return gateway.api()
                .post("/api/v1/models", adapterId == null ? body : with(body, "adapterId", adapterId))
                .expect(201)
                .path("id")
                .asString();
    }

    private void cutBetweenLines(@Nullable Object corpusId) throws IOException {
        Path file = gateway.bean(ArtifactStore.class)
                .require(ArtifactKind.CORPUS, String.valueOf(corpusId))
                .file("recipes.jsonl");
        String firstLine = Files.readAllLines(file).getFirst();
        Files.delete(file);
        Files.writeString(file, firstLine + "\n");
    }

    private String adapter() {
        return publish(
                ArtifactKind.ADAPTER,
                "adapter_model.safetensors",
                UUID.randomUUID().toString(),
                List.of(),
                Map.of());
    }

    private String corpus(String... parents) {
        Object corrections = Stream.of(parents)
                .map(_ -> Map.of("recipeId", UUID.randomUUID()))
                .toList();
        return publish(
                ArtifactKind.CORPUS,
                "recipes.jsonl",
                recipe() + recipe(),
                List.of(parents),
                Map.of("corrections", corrections));
    }

    private static String recipe() {
        return """
                {"id":"%s","title":"Dal","ingredients":["1 cup red lentils"],"steps":["Boil the lentils."],\
                "diet":"vegan","source":{"file":"a","format":"csv"}}
                """.formatted(UUID.randomUUID());
    }

    private String publish(
            ArtifactKind kind, String file, String content, List<String> parents, Map<String, ?> parameters) {
        try (var draft = gateway.bean(ArtifactStore.class).draft(kind)) {
            Files.writeString(draft.file(file), content);
            return draft.publish(new Provenance(null, parents, parameters, Map.of()))
                    .id();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
