package dev.tadka.cli;

import static dev.tadka.cli.ScriptedConsole.NOW;
import static dev.tadka.cli.ScriptedConsole.page;

import dev.tadka.contract.artifacts.ArtifactCalls;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.Manifest;
import dev.tadka.contract.console.Run;
import dev.tadka.contract.console.RunResult;
import dev.tadka.contract.console.Scorecard;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.console.StageScore;
import dev.tadka.contract.console.StageState;
import dev.tadka.contract.console.StartingPoint;
import dev.tadka.contract.eval.Comparison;
import dev.tadka.contract.eval.Estimate;
import dev.tadka.contract.eval.EvaluationResult;
import dev.tadka.contract.eval.GateVerdict;
import dev.tadka.contract.ids.AdapterId;
import dev.tadka.contract.ids.ReportId;
import dev.tadka.contract.ids.RunId;
import dev.tadka.contract.jobs.Job;
import dev.tadka.contract.jobs.JobState;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.contract.train.TunedParameters;
import dev.tadka.telemetry.Bottleneck;
import dev.tadka.telemetry.Profile;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Run 12, which starts from an adapter and evaluates it. */
final class SampleRuns {

    static final RunId ID = RunId.of("3fa85f64-5717-4562-b3fc-2c963f66afa6");
    static final AdapterId ADAPTER = new AdapterId("ada".repeat(21) + "0");
    static final ReportId REPORT = new ReportId("e".repeat(64));

    private static final Job.Progress NO_PROGRESS = new Job.Progress(0, 0, "");

    private SampleRuns() {}

    static Run run(String name, JobState state) {
        boolean done = state == JobState.SUCCEEDED;
        StageState stage = done ? StageState.DONE : StageState.valueOf(state.name());
        return new Run(
                ID,
                12,
                name,
                state,
                false,
                StartingPoint.of(ArtifactKind.ADAPTER, ADAPTER.value()),
                List.of(new Run.StageProgress(Stage.EVALUATE, stage, done ? REPORT.value() : null, done ? 80.0 : null)),
                null,
                NO_PROGRESS,
                "Asking base",
                null,
                error(state),
                new Run.PhaseVerdicts(List.of()),
                NOW.minusSeconds(600),
                NOW.minusSeconds(590),
                state.isEnded() ? NOW.minusSeconds(500) : null);
    }

    static Job<RunResult> job(JobState state) {
        RunResult result = state == JobState.SUCCEEDED
                ? new RunResult(ID, null, null, ADAPTER, null, REPORT, false, null, null, null)
                : null;
        return new Job<>(
                ID.job(), "run", state, NO_PROGRESS, null, result, error(state), Profile.EMPTY, 1, NOW, NOW, NOW);
    }

    /** Has the console answer for the run, which has ended in this state. */
    static void ended(ScriptedConsole console, JobState state, GateVerdict gate) {
        Run run = run("nightly", state);
        console.on("GET /api/v1/runs", page(List.of(run)));
        List.of("latest", "12", ID).forEach(name -> console.on("GET /api/v1/runs/" + name, run));
        console.on("GET /api/v1/jobs/" + ID, job(state));
        console.on("GET /api/v1/jobs/" + ID + "/events", List.of());
        Comparison failures = new Comparison(
                new Estimate(0.4, 0.3, 0.5, 100),
                new Estimate(0.2, 0.13, 0.29, 100),
                new Estimate(-0.2, -0.3, -0.1, 100));
        JsonNode result = StoredJson.MAPPER.valueToTree(
                new EvaluationResult(REPORT, false, "A headline.", gate, "A reason.", failures));
        StageScore score = new StageScore(
                Stage.EVALUATE,
                null,
                REPORT.value(),
                false,
                "A headline.",
                80,
                null,
                null,
                null,
                null,
                Bottleneck.COMPUTE,
                "",
                result,
                List.of(),
                null,
                null,
                null,
                null,
                null);
        console.on(
                "GET /api/v1/runs/" + ID + "/scorecard",
                new Scorecard(ID, 12, "nightly", state, null, List.of(score), List.of()));
    }

    static ArtifactCalls.ListedArtifact adapter(String baseModel) {
        JsonNode parameters = StoredJson.MAPPER.valueToTree(new TunedParameters(baseModel, null, null, null));
        return new ArtifactCalls.ListedArtifact(
                ADAPTER.value(), NOW, new Manifest(1, "adapter", null, List.of(), parameters, parameters, List.of()));
    }

    private static String error(JobState state) {
        return state == JobState.FAILED ? "The disk is full." : null;
    }
}
