package dev.tadka.console.scorecard;

import dev.tadka.console.pipeline.Pipeline;
import dev.tadka.contract.console.RehearsalChoice;
import dev.tadka.contract.console.Scorecard;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.console.StageScore;
import dev.tadka.contract.console.StartingPoint;
import dev.tadka.contract.ids.RunId;
import dev.tadka.contract.ids.ShortIds;
import dev.tadka.contract.jobs.Job;
import dev.tadka.planner.Baseline;
import dev.tadka.planner.PlanRequest;
import dev.tadka.planner.StoragePlan;
import dev.tadka.platform.jobs.Jobs;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** A run's measurements, which never change once they are stored, and the plans that start from them. */
@Component
public class Scorecards {
    private final Jobs jobs;
    private final RunIndex index;
    private final StageScores scores;
    private final RunBaselines baselines;

    Scorecards(Jobs jobs, RunIndex index, StageScores scores, RunBaselines baselines) {
        this.index = index;
        this.jobs = jobs;
        this.scores = scores;
        this.baselines = baselines;
    }

    public Scorecard of(UUID runId) {
        Job<JsonNode> run = jobs.require(runId);
        List<StageScore> stages = scores.of(runId);

        Pipeline pipeline = jobs.parameters(runId, Pipeline.class);
        return new Scorecard(
                new RunId(runId),
                index.resolve(runId.toString()).number(),
                pipeline.name(),
                run.state(),
                run.error(),
                stages,
                Stream.concat(
                                scope(pipeline).stream(),
                                stages.stream()
                                        .flatMap(stage -> Stream.ofNullable(stage.measuredIn()))
                                        .map(maker ->
                                                "A row that names run %d was reused, and shows what that run measured."
                                                        .formatted(maker.number()))
                                        .distinct())
                        .toList());
    }

    public StoragePlan plan(PlanRequest request) throws InterruptedException {
        UUID runId = request.runId();
        return StoragePlan.of(
                runId == null
                        ? Baseline.preset()
                        : baselines.of(
                                jobs.require(runId).id().value(),
                                jobs.parameters(runId, Pipeline.class),
                                scores.of(runId)),
                request);
    }

    /** Says why a scorecard lacks rows. */
    private static Optional<String> scope(Pipeline pipeline) {
        if (pipeline.rehearse() == RehearsalChoice.ONLY) {
            return Optional.of("This was a rehearsal, which runs no stage.");
        }
        if (pipeline.stages().size() == Stage.values().length) {
            return Optional.empty();
        }
        StartingPoint from = pipeline.from();
        return Optional.of("The pipeline chose only "
                + pipeline.stages().stream().map(Stage::label).collect(Collectors.joining(", "))
                + (from == null ? "" : ", from the " + from.kind() + " " + ShortIds.of(from.id()))
                + ". A plan takes the other stages' rates from the preset.");
    }
}
