package dev.tadka.contract.train;

import dev.tadka.contract.jobs.JobEvent;
import java.util.Optional;

/** A training job's event: the loss on the validation rows after a step. */
public record HeldOutLoss(int step, double heldOutLoss, int rows) {
    public static final String TYPE = "validation";

    public static Optional<HeldOutLoss> of(JobEvent event) {
        return event.ifOfType(TYPE, HeldOutLoss.class);
    }
}
