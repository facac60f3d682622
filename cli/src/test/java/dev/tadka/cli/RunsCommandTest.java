package dev.tadka.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.console.EvaluationPipeline;
import dev.tadka.contract.console.EvaluationPipeline.ChosenSettings;
import dev.tadka.contract.console.PhaseChange;
import dev.tadka.contract.console.Run;
import dev.tadka.contract.console.RunComparison;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.eval.GateVerdict;
import dev.tadka.contract.http.Page;
import dev.tadka.contract.http.Problem;
import dev.tadka.contract.jobs.JobState;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunsCommandTest {

    @AutoClose
    private final ScriptedConsole console = new ScriptedConsole();

    RunsCommandTest() throws IOException {}

    @Test
    void theListPassesItsFiltersOnAndANameCannotDriveTheTerminal() {
        Run odd = SampleRuns.run("week\n9\u001b[2J\u009b", JobState.RUNNING);
        console.on("GET /api/v1/runs", new Page<>(List.of(odd, SampleRuns.run("demo", JobState.SUCCEEDED)), 0, 2, 7));

        assertThat(console.run("runs", "--state", "running", "--name", "a&b", "--limit", "2")
                        .out())
                .isEqualTo("""
                        Run  Id        Name       State      Asked for               Took  Stages
                         12  3fa85f64  week 9[2J  running    2026-03-04 10:20  9 min 50 s  at evaluate
                         12  3fa85f64  demo       succeeded  2026-03-04 10:20  1 min 30 s  evaluate

                        The newest 2 of 7. --limit N lists more.
                        """);
        assertThat(console.heard.getLast().line()).endsWith("?state=running&name=a%26b&page=0&size=2");

        var listed = console.run("runs", "list", "--state", "failed", "--json");
        assertThat(console.heard.getLast().line()).contains("state=failed");
        assertThat(listed.out()).doesNotContain("\u001b", "\u009b");
        assertThat(listed.json().at("/items/0/name").asString()).isEqualTo(odd.name());
    }

    @Test
    void aFilterIsNeverPassedOver() {
        assertThat(console.run("runs", "--state", "broken").err()).contains("queued, running, succeeded");
        assertThat(console.run("runs", "--name", "demo", "cancel", "latest").status())
                .isEqualTo(1);
        assertThat(console.heard).isEmpty();
    }

    @Test
    void aRunIsShownWithWhatToTypeNext() {
        SampleRuns.ended(console, JobState.SUCCEEDED, GateVerdict.PASS);

        assertThat(console.run("runs", "show").out())
                .contains("Run 12 (nightly), asked for 2026-03-04 10:20: succeeded after 1 min 30 s")
                .contains("evaluate  done   1 min 20 s  eeeeeeee", "./tadka promote --run 12", "./tadka scorecard 12");
        assertThat(console.run("runs", "--json", "show", "12").json())
                .isEqualTo(console.run("runs", "show", "12", "--json").json());
    }

    @Test
    void aRefusalIsJsonWhereverTheOptionStands() {
        console.on("GET /api/v1/runs/9", new Problem(404, "There is no run with the number 9.", List.of()));

        for (var refused :
                List.of(console.run("runs", "--json", "show", "9"), console.run("runs", "show", "9", "--json"))) {
            assertThat(refused.status()).isEqualTo(1);
            assertThat(refused.json().path("error").asString()).isEqualTo("There is no run with the number 9.");
        }
    }

    @ParameterizedTest
    @CsvSource({"SUCCEEDED, 0, succeeded after", "FAILED, 1, The disk is full.", "CANCELLED, 1, cancelled after"})
    void followingEndsAsTheRunDoes(JobState state, int status, String said) {
        SampleRuns.ended(console, state, GateVerdict.PASS);

        var followed = console.run("runs", "follow");

        assertThat(followed.out()).contains(said);
        assertThat(followed.status()).isEqualTo(status);
        assertThat(console.changes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"CANCELLED, 0, is cancelled", "SUCCEEDED, 1, succeeded before it could be cancelled"})
    void cancellingWaitsToSeeHowTheRunEnds(JobState state, int status, String said) {
        SampleRuns.ended(console, state, GateVerdict.PASS);
        console.on("POST /api/v1/runs/12/cancel", SampleRuns.run("nightly", JobState.RUNNING));

        var cancelled = console.run("runs", "cancel", "12");

        assertThat(cancelled.out() + cancelled.err()).contains(said);
        assertThat(cancelled.status()).isEqualTo(status);
    }

    @Test
    void aComparisonShowsTimesOutcomesAndSettings() {
        Run run = SampleRuns.run("nightly", JobState.SUCCEEDED);
        var slow = new RunComparison.StageSummary("a", false, 20, "20.0 s", "storage", "21 tokens a second");
        var fast = new RunComparison.StageSummary("b", false, 10, "10.0 s", "compute", "109 tokens a second");
        console.on(
                "GET /api/v1/runs/11/comparison/latest",
                new RunComparison(
                        run,
                        run,
                        List.of(
                                new RunComparison.StagePair(
                                        Stage.TRAIN,
                                        slow,
                                        fast,
                                        List.of(new PhaseChange(
                                                "steps", 21, 109, "tokens/s", 0.193, "The slower one was contended."))),
                                new RunComparison.StagePair(Stage.SERVE, slow, null, List.of())),
                        List.of(new RunComparison.SettingDifference("train.steps", "8", "16"))));

        assertThat(console.run("runs", "compare", "11").out().replaceAll(" +", " "))
                .contains("train 20.0 s storage 10.0 s compute -50%", "serve 20.0 s storage - - -")
                .contains("21 tokens a second", "109 tokens a second", "train.steps 8 16")
                .contains("train: steps sped up from 21 tokens/s to 109 tokens/s. The slower one was contended.");
    }

    @ParameterizedTest
    @CsvSource({"PASS, 0, Gate: pass", "FAIL, 1, Gate: fail", "TOO_FEW_SAMPLES, 1, Gate: too few samples"})
    void anEvaluationPrintsItsRatesAndSucceedsOnlyOnAPass(GateVerdict gate, int status, String said) {
        SampleRuns.ended(console, JobState.SUCCEEDED, gate);
        console.on("GET /api/v1/artifacts/adapter/latest", SampleRuns.adapter("small"));
        console.on("POST /api/v1/runs", SampleRuns.job(JobState.QUEUED));

        var evaluated = console.run("evaluate", "--adapter", "latest", "--set", "hard", "--seeds", "2");

        assertThat(evaluated.out()).contains(said, "40% (30 to 50)", "20% (13 to 29)", "-20 points (-30 to -10)");
        assertThat(evaluated.status()).isEqualTo(status);
        assertThat(console.changes()).hasSize(1);
        assertThat(console.lastSent(EvaluationPipeline.class))
                .isEqualTo(
                        EvaluationPipeline.of(SampleRuns.ADAPTER, Map.of(), new ChosenSettings("hard", null, 2, null)));
    }
}
