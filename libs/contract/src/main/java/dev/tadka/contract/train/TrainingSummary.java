package dev.tadka.contract.train;

/** The summary in an adapter's or a model's manifest. */
public record TrainingSummary(int steps, double heldOutLossBefore, double heldOutLossAfter) {}
