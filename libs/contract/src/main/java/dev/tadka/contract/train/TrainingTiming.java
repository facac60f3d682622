package dev.tadka.contract.train;

/** Sums over the steps that were timed. */
public record TrainingTiming(
        int steps,
        long tokens,
        double tokensPerSecond,
        double dataWaitSeconds,
        double computeSeconds,
        double checkpointStallSeconds) {}
