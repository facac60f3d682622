package dev.tadka.console.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tadka.console.OpsConsole;
import dev.tadka.contract.console.Stage;
import dev.tadka.testkit.Reply;
import dev.tadka.testkit.RunningService;
import dev.tadka.testkit.ScriptedModelServer;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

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
        stages.calls.clear();
        stages.jobStates.clear();
        stages.gate = "pass";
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
    void cancellingARunCancelsTheStageUnderWay() {
        stages.jobStates.put("/datasets", "running");
        Reply run = run("");
        String job = "/jobs/" + ScriptedStages.jobId("/datasets");
        await().atMost(Duration.ofMinutes(1)).until(() -> stages.calls.contains("GET " + job + " "));

        console.api().post("/api/v1/jobs/" + run.expect(202).path("id").asString() + "/cancel", "");

        assertThat(console.api().awaitJob(run).path("state").asString()).isEqualTo("cancelled");
        assertThat(stages.calls).contains("POST " + job + "/cancel ");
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
        assertThat(listed.findValues("evidence")).allMatch(JsonNode::isEmpty);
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

    private static Reply run(String more) {
        String pipeline = """
                name: faults
                models:
                  teacher: {model: big, endpoints: ["%s"]}
                  student: {model: small, endpoints: ["%s"]}
                ingest: {}
                %s
                """.formatted(models.uri(), models.uri(), more);
        return console.api()
                .send(console.api()
                        .request("/api/v1/runs")
                        .header("Content-Type", "application/yaml")
                        .POST(HttpRequest.BodyPublishers.ofString(pipeline)));
    }
}
