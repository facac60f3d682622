package dev.tadka.contract.train;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A committed checkpoint as the operator sees it.
 *
 * @param writeSeconds from the start of the save until every rank's files were synced
 * @param best whether it has the lowest held-out loss of those kept
 */
public record CheckpointView(
        int step,
        String folder,
        int ranks,
        long bytes,
        double writeSeconds,
        @Nullable Double heldOutLoss,
        boolean best,
        Instant committedAt,
        List<CheckpointFile> files) {

    /** A shard has no {@code sha256} where the checkpoint's {@code blocks.json} has the hashes of its blocks. */
    public record CheckpointFile(
            String name, long bytes, @Nullable String sha256) {}
}
