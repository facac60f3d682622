package dev.tadka.console.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.tadka.console.OpsConsole;
import dev.tadka.console.schedule.Schedules;
import dev.tadka.contract.artifacts.ArtifactDraft;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.Provenance;
import dev.tadka.contract.console.ConsoleCalls;
import dev.tadka.contract.console.EvaluationPipeline;
import dev.tadka.contract.console.EvaluationPipeline.ChosenSettings;
import dev.tadka.contract.console.PromotionGrounds;
import dev.tadka.contract.console.Run;
import dev.tadka.contract.console.RunComparison;
import dev.tadka.contract.console.RunFilter;
import dev.tadka.contract.console.RunResult;
import dev.tadka.contract.console.RunSchedule;
import dev.tadka.contract.console.Scorecard;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.console.StageScore;
import dev.tadka.contract.gateway.FeedbackExport;
import dev.tadka.contract.gateway.RegisteredModel;
import dev.tadka.contract.ids.AdapterId;
import dev.tadka.contract.ids.CookbookId;
import dev.tadka.contract.ids.FeedbackId;
import dev.tadka.contract.ids.JobId;
import dev.tadka.contract.ids.ModelId;
import dev.tadka.contract.ids.ShortIds;
import dev.tadka.contract.jobs.JobState;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.planner.Baseline;
import dev.tadka.planner.PlanRequest;
import dev.tadka.planner.StoragePlan;
import dev.tadka.scripted.ScriptedModelServer;
import dev.tadka.testkit.Reply;
import dev.tadka.testkit.RunningService;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** How a run meets trouble in the services. The journey covers the run that goes well, on the real ones. */
class RunFaultsTest {

    private static ScriptedStages stages;
    private static ScriptedModelServer models;
    private static RunningService console;

    @BeforeAll
    static void start() throws IOException {
        stages = new ScriptedStages();
        models = ScriptedModelServer.serving("big", "small");
        console = RunningService.start(
                OpsConsole.class,
                Stream.of(Stage.values())
                        .collect(Collectors.toMap(stage -> "tadka.services." + stage.label(), _ -> stages.address())));
    }

    @AfterAll
    static void stop() {
        console.close();
        models.close();
        stages.close();
    }

    @BeforeEach
    void forget() {
        stages.refusalOfSources = 0;
        stages.calls.clear();
        stages.jobStates.clear();
        stages.gate = "pass";
        stages.adapter = "made";
        stages.cookbook = null;
        stages.tuned = null;
        stages.feedback = null;
    }

    @Test
    void aWeeklyRunTakesFeedbackGoesOnFromTheModelInServiceAndFacesIt() {
        String weekly = "feedback: latest\ntrain: {startFrom: tuned, preference: {steps: 7}}";
        stages.adapter = "b".repeat(64);
        console.api().awaitResult(run(weekly));
        assertThat(bodies("/datasets").getFirst().at("/settings/imports")).isEmpty();
        assertThat(bodies("/trainings").getFirst().path("settings").has("startFrom"))
                .isFalse();
        assertThat(bodies("/evaluations").getFirst().hasNonNull("inService")).isFalse();

        stages.calls.clear();
        String served = "a".repeat(64);
        stages.feedback = new FeedbackExport(new FeedbackId("f".repeat(64)), 1, 1, 1);
        stages.tuned = new RegisteredModel(
                new ModelId("in-service"),
                "small",
                new AdapterId(served),
                null,
                3,
                List.of(),
                null,
                null,
                Instant.EPOCH,
                null,
                null,
                List.of());
        console.api().awaitResult(run(weekly));

        assertThat(bodies("/datasets")
                        .getFirst()
                        .at("/settings/imports/0/feedback")
                        .asString())
                .isEqualTo("f".repeat(64));
        assertThat(bodies("/trainings"))
                .map(body -> body.at("/settings/startFrom").asString() + " "
                        + body.at("/settings/steps").asInt(0))
                .containsExactly(served + " 0", stages.adapter + " 7");
        JsonNode inService = bodies("/evaluations").getFirst().path("inService");
        assertThat(inService.path("adapterId").asString()).isEqualTo(served);
        assertThat(inService.at("/server/endpoints/0").asString())
                .startsWith(models.uri().toString());
    }

    @Test
    void preferenceTuningWithNothingToPreferIsRefusedAtOnce() {
        assertThat(run("train: {preference: {}}").problem(400)).startsWith("train.preference: needs pairs");
        assertThat(run("train: {startFrom: abc}").problem(400)).startsWith("train.startFrom: There is no adapter");
    }

    private static List<JsonNode> bodies(String route) {
        return stages.calls.stream()
                .filter(call -> call.startsWith("POST " + route + " "))
                .map(call -> StoredJson.MAPPER.readTree(call.split(" ", 3)[2]))
                .toList();
    }

    @Test
    void aRunTakesInTheCookbookAsItStands() {
        stages.cookbook = new CookbookId("c".repeat(64));

        console.api().awaitResult(run(""));

        assertThat(stages.calls)
                .filteredOn(call -> call.startsWith("POST /corpora "))
                .singleElement()
                .asString()
                .contains("\"cookbook\":\"" + stages.cookbook + "\"");
    }

    @Test
    void aServiceThatDropsOutIsWaitedFor() {
        stages.pollsToRefuse.set(1);

        assertThat(console.api().awaitResult(run("")).path("promoted").asBoolean())
                .isTrue();
        assertThat(stages.calls)
                .filteredOn(call -> call.startsWith("POST /corpora "))
                .hasSize(1);
    }

    @Test
    void aFailedStageIsNamedAndKeepsTheScoresBeforeIt() {
        stages.jobStates.put("/trainings", "failed");

        JsonNode run = console.api().awaitJob(run(""));

        assertThat(run.path("error").asString()).isEqualTo("The train stage failed: the disk is full");
        JsonNode scorecard = console.api()
                .get("/api/v1/runs/" + run.path("id").asString() + "/scorecard")
                .expect(200);
        assertThat(scorecard.path("stages").findValuesAsString("stage")).containsExactly("ingest", "generate");
        assertThat(stages.promotions()).isEmpty();
    }

    @Test
    void cancellingARunCancelsTheStageUnderWay() throws InterruptedException {
        stages.jobStates.put("/datasets", "running");
        Reply run = run("");
        String job = "/jobs/" + ScriptedStages.jobId("/datasets");
        await().atMost(Duration.ofMinutes(1)).until(() -> stages.calls.contains("GET " + job + " "));

        Run told = calls().cancel(ShortIds.LATEST);

        assertThat(told.stateText()).isIn("cancelling", "cancelled");
        assertThat(console.api().awaitJob(run).path("state").asString()).isEqualTo("cancelled");
        assertThat(stages.calls).anyMatch(call -> call.startsWith("POST " + job + "/cancel "));
    }

    @Test
    void anAdapterThatFailsItsGateIsPromotedOnlyByOverride() {
        stages.gate = "fail";

        assertThat(console.api().awaitResult(run("")).path("promoted").asBoolean())
                .isFalse();
        assertThat(stages.promotions()).isEmpty();

        assertThat(console.api()
                        .awaitResult(run("serve: {override: I tasted it}"))
                        .path("promoted")
                        .asBoolean())
                .isTrue();
        assertThat(stages.promotions()).singleElement().asString().contains("I tasted it", "corpusId");
    }

    @Test
    void aListedRunLeavesItsReadingsToItsJob() {
        String id = console.api().awaitResult(run("")).path("id").asString();

        JsonNode whole = console.api().get("/api/v1/jobs/" + id).expect(200).path("profile");
        JsonNode listed = console.api().get("/api/v1/runs").expect(200).at("/items/0/profile");

        assertThat(listed.findValues("bottleneck"))
                .hasSize(whole.path("phases").size())
                .isNotEmpty();
        assertThat(whole.findValues("evidence")).anyMatch(evidence -> !evidence.isEmpty());
        assertThat(listed.findValues("evidence")).isEmpty();
    }

    @Test
    void runsAreToldApartFilteredAndCompared() throws InterruptedException {
        String good =
                console.api().awaitResult(run("train: {steps: 3}")).path("id").asString();
        stages.jobStates.put("/trainings", "failed");
        console.api().awaitJob(run("train: {steps: 4}"));

        Run first = calls().run(ShortIds.of(good));
        Run second = calls().run(Long.toString(first.number() + 1));

        assertThat(first.modelId()).hasToString("new");
        assertThat(second.stages().stream().map(stage -> stage.state().toString()))
                .containsExactly("done", "done", "failed", "unreached", "unreached");
        assertThat(calls().runs(new RunFilter(JobState.FAILED, "faults"), 0, 50).items())
                .contains(second)
                .doesNotContain(first);
        assertThat(calls().runs(new RunFilter(null, "another"), 0, 50).total()).isZero();
        assertThat(calls().compare(good, ShortIds.LATEST).settings())
                .containsExactly(new RunComparison.SettingDifference("train.steps", "3", "4"));
        assertThat(console.api().get("/api/v1/runs/999999").problem(404)).contains("no run with the number");
    }

    @Test
    void aScheduleMakesOneRunForAllTheTimesItMissedAndNoneWhileThatGoesOn() throws InterruptedException {
        var pipeline = Map.of("name", "week; 1/2", "until", "ingest", "ingest", Map.of());
        assertThat(calls().schedule(pipeline, "@yearly", ZoneOffset.UTC).nextAt())
                .isInTheFuture();
        console.bean(Schedules.class).startDueRuns();
        assertThat(calls().schedules().getFirst().lastRun()).isNull();

        stages.jobStates.put("/corpora", "running");
        RunSchedule first = dueSince("2001-01-01");
        RunSchedule second = dueSince("2002-01-01");
        stages.jobStates.clear();
        calls().jobs().await(first.lastRun().id().job(), RunResult.class);

        assertThat(second.problem()).isEqualTo("Run " + first.lastRun().number() + " was still going.");
        assertThat(List.of(first.nextAt(), second.nextAt())).allMatch(Instant.now()::isBefore);
        assertThat(calls().runs(new RunFilter(null, "week; 1/2"), 0, 50).total())
                .isOne();
        calls().removeSchedule("week; 1/2");
        assertThatThrownBy(() -> calls().removeSchedule("week; 1/2")).hasMessageContaining("no schedule");
    }

    @Test
    void eachScheduledRunFindsItsOwnLatestAndACrashDoesNotRepeatOne() throws Exception {
        String older = publish(ArtifactKind.DATASET, List.of(), Map.of("week", 1));
        var student = Map.of("student", Map.of("model", "small", "endpoints", List.of(models.uri())));
        var pipeline = Map.of("name", "anew", "from", Map.of("dataset", "latest"), "until", "train", "models", student);
        calls().schedule(pipeline, "@yearly", ZoneOffset.UTC);
        Run first = dueSince("2001-01-01").lastRun();
        calls().jobs().await(first.id().job(), RunResult.class);
        String newer = publish(ArtifactKind.DATASET, List.of(), Map.of("week", 2));

        // As a crash leaves it that comes after the run is queued, and before the schedule has noted that.
        console.bean(JdbcClient.class)
                .sql("UPDATE schedule SET last_run = NULL")
                .update();
        assertThat(dueSince("2001-01-01")).extracting("lastRun.id", "problem").containsExactly(first.id(), null);

        Run second = dueSince("2002-01-01").lastRun();
        calls().jobs().await(second.id().job(), RunResult.class);
        assertThat(List.of(first.from().id(), second.from().id())).containsExactly(older, newer);
        calls().removeSchedule("anew");
    }

    @Test
    void aScheduleWaitsForAServiceThatIsAwayButNotForAPipelineThatIsRefused() throws InterruptedException {
        assertThatThrownBy(() -> calls().schedule(Map.of("name", "bad", "until", "ingest"), "@yearly", ZoneOffset.UTC))
                .hasMessageContaining("ingest: must be given");
        calls().schedule(Map.of("name", "held", "until", "ingest", "ingest", Map.of()), "@yearly", ZoneOffset.UTC);

        stages.refusalOfSources = 503;
        RunSchedule waiting = dueSince("2001-01-01");
        stages.refusalOfSources = 400;
        RunSchedule refused = dueSince("2001-01-01");

        assertThat(waiting.nextAt()).isInThePast();
        assertThat(refused.nextAt()).isInTheFuture();
        assertThat(refused).extracting("problem", "lastRun").containsExactly("ingest: No such folder.", null);
        calls().removeSchedule("held");
    }

    /** The only schedule, once the console has seen that it has been due since that day. */
    private static RunSchedule dueSince(String day) throws InterruptedException {
        console.bean(JdbcClient.class)
                .sql("UPDATE schedule SET due_at = :day::timestamptz")
                .param("day", day)
                .update();
        console.bean(Schedules.class).startDueRuns();
        return calls().schedules().getFirst();
    }

    @Test
    void aRepeatedStartIsTheSameRunWithTheSameNumber() throws InterruptedException {
        var pipeline = Map.of("name", "once", "until", "ingest", "ingest", Map.of());

        JobId id = calls().startRun(pipeline, "one key").id();
        assertThat(calls().startRun(pipeline, "one key").id()).isEqualTo(id);

        RunResult result = calls().jobs().await(id, RunResult.class).result();
        assertThat(result).extracting("corpusId.value", "datasetId").containsExactly("made", null);
        assertThat(calls().runs(new RunFilter(null, "once"), 0, 50).total()).isOne();
    }

    @Test
    void anAdapterIsEvaluatedOnItsOwnDatasetAndStudentAndNothingIsPromoted() throws Exception {
        String corpus = publish(ArtifactKind.CORPUS, List.of(), Map.of());
        String dataset = publish(ArtifactKind.DATASET, List.of(corpus), Map.of());
        stages.adapter = publish(ArtifactKind.ADAPTER, List.of(dataset), Map.of("baseModel", "small"));
        console.api().awaitResult(run("from: {dataset: '" + ShortIds.of(dataset) + "'}\nuntil: train"));
        assertThat(started()).containsExactly("/trainings");
        stages.calls.clear();

        var usual = new ChosenSettings(null, null, null, null);
        JobId id = calls().startRun(EvaluationPipeline.of(new AdapterId(ShortIds.LATEST), Map.of(), usual), null)
                .id();

        assertThat(calls().jobs().await(id, RunResult.class).result())
                .extracting("corpusId.value", "datasetId.value", "adapterId.value", "promoted")
                .containsExactly(corpus, dataset, stages.adapter, false);
        assertThat(started()).containsExactly("/evaluations");
        assertThat(stages.calls)
                .noneMatch(call -> call.startsWith("POST /service/offers"))
                .anyMatch(call ->
                        call.contains(dataset) && call.contains(models.uri().toString()));
        Scorecard scorecard = calls().scorecard(id.toString());
        assertThat(scorecard.stages()).extracting(StageScore::stage).containsExactly(Stage.EVALUATE);
        assertThat(scorecard.notes().getFirst()).contains("only evaluate", ShortIds.of(stages.adapter));

        calls().promote(id.toString(), new PromotionGrounds(null));
        assertThat(stages.promotions()).singleElement().asString().contains(corpus, stages.adapter);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {name: a}                                       | ingest: must be given
            {name: a, ingest: {}, until: generate}          | models.teacher: must be given
            {name: a, from: {dataset: zzz}}                 | from.dataset: There is no dataset with the id zzz
            {name: a, from: {dataset: a, corpus: b}}        | from: must hold exactly one of
            {name: a, from: {corpus: latest}, until: ingest} | until: must not come before generate
            {name: a, ingest: {}, until: cook}              | until: must be one of ingest, generate
            """)
    void aPipelineThatCannotRunIsRefusedByKey(String pipeline, String detail) throws IOException {
        publish(ArtifactKind.CORPUS, List.of(), Map.of());

        assertThat(submit(pipeline).problem(400)).contains(detail);
    }

    @Test
    void aDatasetOfTemplatesAloneNeedsNoTeacher() {
        console.api().awaitResult(submit("{name: a, ingest: {}, generate: {rows: {template: 9}}, until: generate}"));

        assertThat(started()).containsExactly("/corpora", "/datasets");
    }

    @Test
    void thePlansRequestIsDescribedAndItsReplyReadsBack() throws InterruptedException {
        JsonNode body = console.api()
                .get("/v3/api-docs")
                .expect(200)
                .at("/paths/~1api~1v1~1plans/post/requestBody/content/application~1json/schema/properties");
        Map<String, String> inputs = Map.of("target.gpus", "64");

        assertThat(body.at("/target/properties").propertyNames()).contains("gpus", "method");
        assertThat(calls().plan(inputs, StoragePlan.class))
                .isEqualTo(StoragePlan.of(Baseline.preset(), PlanRequest.of(inputs)));
    }

    @Test
    void theRelayStreamsAnUploadAndNamesItsOwnPathInTheLocation() {
        stages.handle("/api/v1/uploads", exchange -> {
            try (exchange) {
                long bytes = exchange.getRequestBody().transferTo(OutputStream.nullOutputStream());
                exchange.getResponseHeaders().add("Location", "/api/v1/artifacts/upload/" + bytes);
                exchange.getResponseHeaders().add("Set-Cookie", "theirs=1");
                exchange.sendResponseHeaders(201, 0);
                exchange.getResponseBody().write(JsonMapper.shared().writeValueAsBytes(exchange.getRequestHeaders()));
            }
        });
        byte[] upload = new byte[20 << 20];

        for (var body : List.of(
                HttpRequest.BodyPublishers.ofByteArray(upload),
                HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(upload)))) {
            Reply reply = console.api()
                    .send(console.api()
                            .request("/services/ingest/api/v1/uploads")
                            .header("Content-Type", "multipart/form-data; boundary=b")
                            .header("Cookie", "mine=1")
                            .POST(body));

            assertThat(reply.expect(201).propertyNames())
                    .contains("Authorization", "X-forwarded-for")
                    .doesNotContain("Cookie");
            assertThat(reply.headers().allValues("Location"))
                    .containsExactly("/services/ingest/api/v1/artifacts/upload/" + upload.length);
            assertThat(reply.headers().allValues("Set-Cookie")).isEmpty();
        }
    }

    @Test
    void theRelayPassesOnAnEventBeforeItsStreamEnds() throws Exception {
        var heard = new CompletableFuture<Boolean>().completeOnTimeout(false, 2, TimeUnit.MINUTES);
        stages.handle("/v1/events", exchange -> {
            try (exchange) {
                exchange.sendResponseHeaders(200, 0);
                exchange.getResponseBody().write("data: first\n".getBytes(UTF_8));
                exchange.getResponseBody().flush();
                exchange.getResponseBody().write(("data: " + heard.join() + "\n").getBytes(UTF_8));
            }
        });

        try (var http = HttpClient.newHttpClient()) {
            HttpRequest request =
                    console.api().request("/services/gateway/v1/events").build();
            Iterator<String> lines = http.send(request, HttpResponse.BodyHandlers.ofLines())
                    .body()
                    .iterator();

            assertThat(lines.next()).isEqualTo("data: first");
            heard.complete(true);
            assertThat(lines).toIterable().containsExactly("data: true");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /services/gateway/kitchen/dishes               | 404
            /services/gateway/actuator/prometheus          | 404
            /services/gateway/api/v10                      | 404
            /services/postgres/api/v1/jobs                 | 404
            /services/gateway/api/v1/../../kitchen/dishes  | 400
            /services/gateway/api/v1/%2e%2e/%2e%2e/sign-in | 400
            """)
    void theRelayOpensOnlyTheApiAndOnlyToTheToken(String path, int status) {
        console.api().get(path).problem(status);
        console.api()
                .send(console.api().anonymous("/services/gateway/api/v1/models"))
                .problem(401);

        assertThat(stages.calls).isEmpty();
    }

    @Test
    void aMisspeltKeyInAYamlBodyIsNamed() {
        assertThat(run("serve: {overide: yes}").problem(400)).startsWith("serve.overide: is not a known key");
        assertThat(stages.calls).isEmpty();
    }

    @Test
    void anAliasInAYamlBodyStandsForItsValueAndNotForItsName() {
        assertThat(run("train: &odd {overide: yes}\nserve: *odd").problem(400))
                .startsWith("serve.overide: is not a known key");
    }

    private static ConsoleCalls calls() {
        return console.api().client().console();
    }

    /** The routes at which the run started a job. */
    private static List<String> started() {
        return stages.calls.stream()
                .filter(call -> call.matches("(?s)POST /\\w+ .*"))
                .map(call -> call.split(" ", 3)[1])
                .toList();
    }

    private static String publish(ArtifactKind kind, List<String> parents, Object parameters) throws IOException {
        try (ArtifactDraft draft = console.bean(ArtifactStore.class).draft(kind)) {
            return draft.publish(new Provenance(null, parents, parameters, Map.of()))
                    .id();
        }
    }

    private static Reply run(String more) {
        String pipeline = """
                name: faults
                models:
                  teacher: {model: big, endpoints: ["%s"]}
                  student: {model: small, endpoints: ["%s"]}
                ingest: {}
                %s
                """.formatted(models.uri(), models.uri(), more);
        return submit(pipeline);
    }

    private static Reply submit(String pipeline) {
        return console.api()
                .send(console.api()
                        .request("/api/v1/runs")
                        .header("Content-Type", "application/yaml")
                        .POST(HttpRequest.BodyPublishers.ofString(pipeline)));
    }
}
