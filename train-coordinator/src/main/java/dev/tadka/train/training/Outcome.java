package dev.tadka.train.training;

import static java.util.Objects.requireNonNull;

import dev.tadka.train.checkpoint.Receipt;

/** The summary in an adapter's or a model's manifest. */
record Outcome(int steps, double heldOutLossBefore, double heldOutLossAfter) {

    /** The held-out loss is always measured at the last step. */
    static Outcome of(Receipt last) {
        return new Outcome(last.step(), last.heldOutLossBefore(), requireNonNull(last.heldOutLoss()));
    }
}
