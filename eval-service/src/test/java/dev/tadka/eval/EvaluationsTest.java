package dev.tadka.eval;

import static dev.tadka.eval.Evaluations.SOUND;
import static dev.tadka.eval.Evaluations.WITH_GHEE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.eval.ReportView;
import dev.tadka.contract.ids.ReportId;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.Prompt;
import dev.tadka.eval.replay.Exchange;
import dev.tadka.inference.ModelServer;
import dev.tadka.scripted.ScriptedModelServer;
import dev.tadka.scripted.ScriptedReply;
import dev.tadka.scripted.ScriptedRequest;
import dev.tadka.testkit.Api;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class EvaluationsTest {

    private final Evaluations evaluations = new Evaluations();
    private final Api api = evaluations.api;
    private final ScriptedModelServer student = evaluations.student;

    @AfterEach
    void endStudent() {
        evaluations.close();
    }

    @Test
    void aBetterCandidatePassesAndEveryExchangeIsKept() throws InterruptedException {
        JsonNode report = evaluations.answering(WITH_GHEE + " 🍲", SOUND).report("'seeds': 2");

        assertThat(report.path("gate").asString()).isEqualTo("pass");
        ReportView typed =
                api.client().eval().report(new ReportId(report.path("id").asString()));
        assertThat(StoredJson.canonical(typed)).isEqualTo(StoredJson.canonical(report));
        assertThat(report.at("/failures/difference/value").asDouble()).isEqualTo(-1);
        assertThat(report.at("/failures/candidate/high").asDouble()).isBetween(0.05, 0.1);
        assertThat(report.at("/base/meanEmoji").asDouble()).isOne();
        assertThat(report.path("graders")
                        .valueStream()
                        .map(grader -> grader.path("name").asString()))
                .containsExactly("keywords", "rules");
        assertThat(report.at("/examples/0/fault").asString()).isEqualTo("vocabulary_slip");
        assertThat(report.at("/examples/0/evidence").asString()).contains("ghee");
        List<Exchange> log = JsonLines.readAll(evaluations.file(report, "exchanges.jsonl"), Exchange.class);
        assertThat(log).hasSize(40 * 2 * 2).hasSameSizeAs(student.requests());
        assertThat(student.requests().stream().map(ScriptedRequest::seed).distinct())
                .containsExactlyInAnyOrder(1L, 2L);

        student.reset();
        assertThat(api.awaitResult(evaluations.start("'seeds': 2"))
                        .path("reused")
                        .asBoolean())
                .isTrue();
        assertThat(student.requests()).isEmpty();
    }

    @Test
    void aFullFineTuneIsComparedWithAnswersThatBaseGaveBeforeItWasFreed() {
        evaluations.order.remove("adapterId");
        evaluations.order.put(
                "modelId",
                evaluations.publish(ArtifactKind.MODEL, Map.of("promptVersion", 1), Map.of("config.json", List.of())));
        evaluations.order.put("settings", Map.of("seeds", 1));
        evaluations.answering(WITH_GHEE, WITH_GHEE);
        api.awaitResult(api.post(Evaluations.ROUTE + "/base-answers", evaluations.order));
        assertThat(student.requests()).hasSize(40);
        student.close();

        try (ScriptedModelServer full = ScriptedModelServer.serving("full").answer(_ -> ScriptedReply.text(SOUND))) {
            evaluations.order.put("candidate", Evaluations.at("full", full));

            assertThat(evaluations
                            .report("'seeds': 1")
                            .at("/failures/difference/value")
                            .asDouble())
                    .isEqualTo(-1);
            assertThat(full.requests()).hasSize(40);
        }
        assertThat(api.awaitResult(api.post(Evaluations.ROUTE + "/base-answers", evaluations.order))
                        .at("/finished/gate")
                        .asString())
                .isEqualTo("pass");
    }

    @Test
    void aCandidateThatBeatsBaseAndNotTheModelInServiceFails() {
        JsonNode first = evaluations.answering(WITH_GHEE, SOUND).report("'seeds': 1");
        String served = (String) evaluations.order.get("adapterId");
        evaluations.order.put("inService", Map.of("adapterId", served, "server", Evaluations.at("base", student)));
        assertThat(evaluations.report("'seeds': 1").path("id"))
                .as("against itself")
                .isEqualTo(first.path("id"));

        String worse = evaluations.publish(
                ArtifactKind.ADAPTER,
                Map.of("run", UUID.randomUUID()),
                Map.of("adapter_config.json", List.of(Map.of("r", 16))));
        evaluations.order.putAll(
                Map.of("adapterId", worse, "earlierArm", first.path("id").asString()));
        student.reset();
        student.answer(request -> ScriptedReply.text(
                request.model().equals(ModelServer.adapterName(worse, "base"))
                                && request.user().contains("week 1")
                        ? WITH_GHEE
                        : SOUND));
        JsonNode report = evaluations.report("'seeds': 1");

        assertThat(student.requests())
                .hasSize(80)
                .noneMatch(request -> request.model().equals("base"));
        assertThat(report.at("/failures/difference/high").asDouble()).isNegative();
        assertThat(report.at("/failuresAgainstInService/difference/value").asDouble())
                .isEqualTo(11 / 40.0);
        assertThat(report.path("gate").asString()).isEqualTo("fail");
        assertThat(report.path("reason").asString()).contains("the model in service");
        assertThat(api.get(Evaluations.routeOf(report) + "/history")
                        .expect(200)
                        .valueStream()
                        .map(run -> run.path("tunedId").asString()))
                .endsWith(served, worse);
        assertThat(api.get(Evaluations.routeOf(report) + "/page").body())
                .contains("From run to run", "model in service as base");

        evaluations.order.put(
                "inService",
                Map.of(
                        "adapterId",
                        worse,
                        "server",
                        Evaluations.at("base", student),
                        "evaluationId",
                        report.path("id").asString()));
        assertThat(evaluations.report("'seeds': 1").path("id"))
                .as("once it is in service")
                .isEqualTo(report.path("id"));
    }

    @Test
    void answersThatTheTokenLimitCutOffAreCountedApart() {
        student.answer(
                request -> request.model().equals("base") && request.user().contains("week 1")
                        ? ScriptedReply.text("# Lentil Dal").finishing("length")
                        : ScriptedReply.text(SOUND));

        JsonNode report = evaluations.report("'seeds': 1");

        assertThat(report.at("/cutOff/base/value").asDouble()).isEqualTo(11 / 40.0);
        assertThat(report.at("/failures/base/value").asDouble()).isZero();
        assertThat(report.at("/failures/difference/requests").asInt()).isEqualTo(29);
        assertThat(report.path("gate").asString()).isEqualTo("too_few_samples");
        assertThat(report.path("reason").asString()).contains("Raise maxTokens");
        assertThat(report.path("headline").asString()).contains("cut off 11 of all 80");
    }

    @Test
    void noFailureRateIsClaimedWhenEveryAnswerWasCutOff() {
        student.answer(_ -> ScriptedReply.text("# Lentil Dal").finishing("length"));

        JsonNode report = evaluations.report("'seeds': 1");

        assertThat(report.path("headline").asString())
                .contains("cut off every answer")
                .doesNotContain("failed");
    }

    @Test
    void sixtyFourAreAskedAtOnce() {
        var full = new CountDownLatch(64);
        student.answer(_ -> {
            full.countDown();
            return ScriptedReply.text(SOUND).after(full);
        });

        evaluations.report("'seeds': 2");

        assertThat(full.getCount()).isZero();
    }

    @Test
    void aCandidateThatBreaksNoRuleBySayingNothingFails() {
        String[] incomplete = {"side=\"candidate\"", "flaw=\"incomplete\""};
        double flaws = api.metric("tadka_evaluation_flaws_total", incomplete);
        double gates = api.metric("tadka_evaluation_gates_total", "gate=\"fail\"");
        double tokens = api.metric("tadka_evaluation_tokens_total", "part=\"completion\"");

        JsonNode report = evaluations.answering(SOUND, "Lentils are nice.").report("'seeds': 1");

        assertThat(report.path("gate").asString()).isEqualTo("fail");
        assertThat(report.at("/unusable/candidate/value").asDouble()).isOne();
        assertThat(report.at("/examples/0/fault").asString()).isEqualTo("incomplete");
        assertThat(api.metric("tadka_evaluation_flaws_total", incomplete)).isEqualTo(flaws + 40);
        assertThat(api.metric("tadka_evaluation_gates_total", "gate=\"fail\"")).isEqualTo(gates + 1);
        assertThat(api.metric("tadka_evaluation_tokens_total", "part=\"completion\"") - tokens)
                .isEqualTo(JsonLines.readAll(evaluations.file(report, "exchanges.jsonl"), Exchange.class).stream()
                        .mapToDouble(Exchange::completionTokens)
                        .sum());
    }

    @Test
    void aFailedReplayIsCarriedOnByTheNextJob() {
        student.answer(_ -> student.requests().size() <= 7
                ? ScriptedReply.text(SOUND)
                : ScriptedReply.status(500, "out of memory"));
        String settings = "'requests': 5, 'seeds': 1, 'concurrency': 1";
        assertThat(api.awaitJob(evaluations.start(settings)).path("error").asString())
                .contains("out of memory", "answers so far are kept");
        student.reset();

        JsonNode report = evaluations.answering(SOUND, SOUND).report(settings);

        assertThat(student.requests()).hasSize(3);
        assertThat(report.path("gate").asString()).isEqualTo("too_few_samples");
    }

    @Test
    void theAuditLogIsGradedAgainWithTodaysLexiconUnlessItWasAltered() throws IOException {
        JsonNode report =
                evaluations.answering(SOUND, SOUND.replace("oil", "zorblatt")).report("'requests': 4, 'seeds': 1");
        String route = Evaluations.routeOf(report);
        assertThat(report.at("/failures/candidate/value").asDouble()).isZero();
        assertThat(api.get(route + "/verification").expect(200).path("intact").asBoolean())
                .isTrue();
        student.close();

        Path words = Files.createDirectories(Evaluations.service().home().resolve("lexicon"))
                .resolve("mine.txt");
        try {
            Files.writeString(words, "zorblatt | is no such thing\n");
            assertThat(api.post(route + "/regrade", "{}").problem(409)).contains("mine.txt");
            var check = Map.of("request", "vegan rice", "answer", "# Rice\n## Ingredients\n- rice\n- 1 zorblatt");
            assertThat(api.post("/api/v1/checks", check)
                            .expect(200)
                            .path("unknown")
                            .toString())
                    .contains("zorblatt");
            Files.writeString(words, "zorblatt | is ghee\n");
            JsonNode again = evaluations.report(api.post(route + "/regrade", Map.of("gate", Map.of("minRequests", 4))));
            assertThat(again.path("gate").asString()).isEqualTo("fail");
            assertThat(evaluations.file(again, "exchanges.jsonl"))
                    .hasSameBinaryContentAs(evaluations.file(report, "exchanges.jsonl"));
        } finally {
            Files.delete(words);
        }

        Path log = evaluations.file(report, "exchanges.jsonl");
        assertThat(log.toFile().setWritable(true)).isTrue();
        Files.writeString(log, Files.readString(log).replace("zorblatt", "oil"));
        assertThat(api.get(route + "/verification").expect(200))
                .hasToString("{\"intact\":false,\"damagedFiles\":[\"exchanges.jsonl\"]}");
        assertThat(api.awaitJob(api.post(route + "/regrade", "{}"))
                        .path("error")
                        .asString())
                .contains("exchanges.jsonl no longer matches");
    }

    @Test
    void aSetThatOverlapsTheTrainingDataIsRefused() {
        String leaky = newSet("A curry with okra", "vegan soups with leek. No garlic, please!");

        assertThat(evaluations.start("'set': '" + leaky + "'").problem(400))
                .contains("settings.set", "overlaps the training data in 1 of its 2", "vegan soups with leek");
        assertThat(student.requests()).isEmpty();
    }

    @Test
    void theUsersOwnSetAndTheHardSuiteAreReplayed() {
        evaluations.answering(SOUND, SOUND);
        String own = newSet("A curry with okra", "A CURRY with okra!", "पालक पनीर", "麻婆豆腐");
        assertThat(newSet("A curry with okra", "पालक पनीर", "麻婆豆腐")).isEqualTo(own);

        assertThat(evaluations
                        .report("'seeds': 1, 'set': '" + own + "'")
                        .path("requests")
                        .asInt())
                .isEqualTo(3);
        assertThat(evaluations
                        .report("'seeds': 1, 'set': 'hard'")
                        .path("requests")
                        .asInt())
                .isEqualTo(60);
        assertThat(student.requests()).anyMatch(request -> request.user().equals("Is seafood vegetarian?"));
    }

    @Test
    void anAnswerThatKeepsTheRulesAndMakesNoSenseFails() {
        JsonNode report = evaluations
                .answering(SOUND, SOUND.replace("1 tbsp oil", "2 cups salt"))
                .report("'requests': 4, 'seeds': 1");

        assertThat(report.at("/failures/difference/value").asDouble()).isEqualTo(1);
        assertThat(report.toString()).contains("nonsense");
    }

    @Test
    void anAdaptingCandidateIsShownWhatTheGatewayWouldShowIt() {
        try (var adapting = new Evaluations(api, Evaluations.service().home(), Prompt.adapting())) {
            String set = newSet("Leek soup in a slow cooker");

            adapting.answering(SOUND, SOUND).report("'set': '%s', 'seeds': 1".formatted(set));

            assertThat(adapting.student.requests())
                    .hasSize(2)
                    .allSatisfy(request ->
                            assertThat(request.system()).contains("# Leek Soup", "To do: make it in a slow cooker"));
        }
    }

    @Test
    void aGroundedCandidateIsNeverShownAHeldOutRecipe() {
        try (var grounded = new Evaluations(api, Evaluations.service().home(), Prompt.grounded())) {
            grounded.answering(SOUND, SOUND).report("'requests': 2, 'seeds': 1");

            assertThat(grounded.student.requests())
                    .hasSize(4)
                    .allSatisfy(request ->
                            assertThat(request.system()).contains("Leek Soup").doesNotContain("Held-out"));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'seeds': 0                | settings.seeds
            'sedes': 1                | settings.sedes
            'requests': 'many'        | settings.requests
            'set': 'easy'             | settings.set
            'temperature': 3          | settings.temperature
            'gate': {'margin': 2}     | settings.gate.margin
            """)
    void badSettingsAreRefusedByName(String settings, String field) {
        assertThat(evaluations.start(settings).problem(400)).contains(field);
    }

    @Test
    void badInputsAreRefusedByName() {
        Map<String, Object> faults = Map.of(
                "datasetId", "../x",
                "adapterId", "0".repeat(64),
                "modelId", "0".repeat(64),
                "student", Evaluations.at("another-model", student),
                "candidate", Evaluations.at("base", student),
                "judge", Map.of("model", "m", "endpoints", List.of("nowhere")));
        faults.forEach((field, value) -> {
            var order = new HashMap<>(evaluations.order);
            order.put(field, value);
            assertThat(api.post(Evaluations.ROUTE, order).problem(400)).contains(field);
        });
        assertThat(api.post(Evaluations.ROUTE, "{}").problem(400)).contains("datasetId", "student");
        assertThat(api.post("/api/v1/evaluation-sets", "{\"name\": \"x\", \"questions\": [null, {}]}")
                        .problem(400))
                .contains("questions[0]", "questions[1].request");
        api.get(Evaluations.ROUTE + "/abc").problem(404);
        api.send(api.anonymous(Evaluations.ROUTE)).problem(401);
        assertThat(api.get("/v3/api-docs").expect(200).path("paths").has(Evaluations.ROUTE))
                .isTrue();
    }

    @Test
    void anAnswerIsCheckedByRulesAlone() {
        JsonNode checked = api.post(
                        "/api/v1/checks",
                        Map.of(
                                "request",
                                "a vegan dal with spinach, no lentils",
                                "answer",
                                WITH_GHEE.replace("# Lentil", "# Gobi").replace("ghee", "ghee\n- 1 zorblatt")))
                .expect(200);

        assertThat(checked.path("violations")
                        .valueStream()
                        .map(each -> each.path("kind").asString() + " "
                                + each.path("term").asString()))
                .contains("diet ghee", "excluded lentils", "missing spinach", "title gobi");
        assertThat(checked.path("unknown")).hasToString("[\"zorblatt\"]");
        assertThat(api.post("/api/v1/checks", Map.of("request", "dal")).problem(400))
                .contains("answer");
    }

    private String newSet(String... requests) {
        var questions =
                Stream.of(requests).map(request -> Map.of("request", request)).toList();
        return api.post("/api/v1/evaluation-sets", Map.of("name", "mine", "questions", questions))
                .expect(201)
                .path("id")
                .asString();
    }
}
