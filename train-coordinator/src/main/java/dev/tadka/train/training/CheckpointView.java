package dev.tadka.train.training;

import dev.tadka.train.checkpoint.Checkpoint;
import dev.tadka.train.checkpoint.Receipt;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A committed checkpoint as the operator sees it.
 *
 * @param writeSeconds from the start of the save until every rank's files were synced
 * @param best whether it has the lowest held-out loss of those kept
 */
record CheckpointView(
        int step,
        String folder,
        int ranks,
        long bytes,
        double writeSeconds,
        @Nullable Double heldOutLoss,
        boolean best,
        Instant committedAt,
        List<Receipt.Entry> files) {

    static CheckpointView of(Checkpoint checkpoint, boolean best) {
        Receipt receipt = checkpoint.receipt();
        return new CheckpointView(
                receipt.step(),
                checkpoint.folder().toString(),
                receipt.ranks(),
                receipt.bytes(),
                receipt.writeSeconds(),
                receipt.heldOutLoss(),
                best,
                checkpoint.committedAt(),
                receipt.files());
    }
}
