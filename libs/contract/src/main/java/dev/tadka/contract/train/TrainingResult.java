package dev.tadka.contract.train;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.jobs.StageResult;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The result of a training job.
 *
 * @param kind {@code adapter} or {@code model}
 * @param timing absent when this job ran no step
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record TrainingResult(
        String id,
        ArtifactKind kind,
        boolean reused,
        String headline,
        int steps,
        double heldOutLossBefore,
        double heldOutLossAfter,
        int restarts,
        @Nullable TrainingTiming timing)
        implements StageResult {

    public static TrainingResult reusing(Artifact artifact) {
        return of(artifact, true, 0, null);
    }

    public static TrainingResult of(Artifact artifact, boolean reused, int restarts, @Nullable TrainingTiming timing) {
        TrainingSummary outcome = artifact.summary(TrainingSummary.class);
        String headline = String.format(
                Locale.ROOT,
                "Held-out loss %s from %.2f to %.2f in %d %s%s.",
                outcome.heldOutLossAfter() < outcome.heldOutLossBefore() ? "fell" : "did not fall, going",
                outcome.heldOutLossBefore(),
                outcome.heldOutLossAfter(),
                outcome.steps(),
                outcome.steps() == 1 ? "step" : "steps",
                timing == null ? "" : ", at " + Math.round(timing.tokensPerSecond()) + " tokens/s");
        return new TrainingResult(
                artifact.id(),
                ArtifactKind.labelled(artifact.manifest().kind()).orElseThrow(),
                reused,
                headline,
                outcome.steps(),
                outcome.heldOutLossBefore(),
                outcome.heldOutLossAfter(),
                restarts,
                timing);
    }
}
