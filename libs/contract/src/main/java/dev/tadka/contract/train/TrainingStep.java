package dev.tadka.contract.train;

import dev.tadka.contract.jobs.JobEvent;
import java.util.Optional;

/** A step as the job's events show it. The last two figures are derived from the recent steps. */
public record TrainingStep(
        int step,
        int totalSteps,
        double loss,
        double gradientNorm,
        double learningRate,
        long tokens,
        double dataWaitSeconds,
        double computeSeconds,
        double checkpointStallSeconds,
        double tokensPerSecond,
        long secondsLeft) {
    public static final String TYPE = "step";

    public static Optional<TrainingStep> of(JobEvent event) {
        return event.ifOfType(TYPE, TrainingStep.class);
    }
}
