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
import dev.tadka.planner.Point;
import dev.tadka.planner.StoragePlan;
import dev.tadka.platform.jobs.Jobs;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** A run's measurements, and what they project. */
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
        StoragePlan plan = StoragePlan.of(baselines.of(runId, stages), PlanRequest.EMPTY);
        Pipeline pipeline = jobs.parameters(runId, Pipeline.class);
        return new Scorecard(
                new RunId(runId),
                index.resolve(runId.toString()).number(),
                pipeline.name(),
                run.state(),
                run.error(),
                stages.stream()
                        .map(stage -> stage.flippingAt(flip(plan, stage)))
                        .toList(),
                Stream.concat(scope(pipeline).stream(), plan.notes().stream()).toList());
    }

    public StoragePlan plan(PlanRequest request) {
        UUID runId = request.runId();
        return StoragePlan.of(
                runId == null
                        ? Baseline.preset()
                        : baselines.of(jobs.require(runId).id().value(), scores.of(runId)),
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

    private static @Nullable String flip(StoragePlan plan, StageScore score) {
        return plan.points().stream()
                .filter(point -> point.stage().equals(score.stage().label()))
                .map(Point::flipsAt)
                .findFirst()
                .orElse(null);
    }
}
