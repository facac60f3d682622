package dev.tadka.contract.console;

import dev.tadka.contract.ids.ModelId;
import dev.tadka.contract.ids.RunId;
import dev.tadka.contract.jobs.Job;
import dev.tadka.contract.jobs.JobState;
import dev.tadka.telemetry.Bottleneck;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A pipeline's run, small enough to list. The readings behind its verdicts stay with its job, which has the same id.
 *
 * @param number counts this install's runs from 1, and names the run wherever its id does
 * @param name the pipeline's
 * @param cancelling whether it has been told to stop, and is still cleaning up
 * @param from the artifact that it started from, if it did not begin with ingest
 * @param stages those that the pipeline chose
 * @param modelId under which the gateway serves its adapter, once the serve stage has registered it
 */
public record Run(
        RunId id,
        long number,
        String name,
        JobState state,
        boolean cancelling,
        @Nullable StartingPoint from,
        List<StageProgress> stages,
        @Nullable ModelId modelId,
        Job.Progress progress,
        @Nullable String message,
        @Nullable RunResult result,
        @Nullable String error,
        PhaseVerdicts profile,
        Instant createdAt,
        @Nullable Instant startedAt,
        @Nullable Instant finishedAt) {

    /** @param artifactId what the stage made or, for serving, the adapter that it was given */
    public record StageProgress(
            Stage stage,
            StageState state,
            @Nullable String artifactId,
            @Nullable Double seconds) {}

    public record PhaseVerdicts(List<PhaseVerdict> phases) {}

    public record PhaseVerdict(String name, double seconds, Bottleneck bottleneck) {}

    /** Such as {@code 12 (overnight)}. */
    public String title() {
        return number + " (" + name + ")";
    }

    public String stateText() {
        return cancelling ? "cancelling" : state.toString();
    }

    /** The id of what a stage made, once it has finished. */
    public Optional<String> madeBy(Stage stage) {
        return stages.stream().filter(each -> each.stage() == stage).findFirst().map(StageProgress::artifactId);
    }
}
