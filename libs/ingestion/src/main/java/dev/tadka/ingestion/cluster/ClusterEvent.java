package dev.tadka.ingestion.cluster;

import dev.tadka.ingestion.passes.DeduplicatePass;
import dev.tadka.ingestion.passes.UnifyPass;
import org.jspecify.annotations.Nullable;

/**
 * One line from the Spark job. Each line that it is sent makes it take the next pass, and ends in an event that is
 * {@code done} or has a {@code failure}. The first such event says that Spark has started.
 *
 * @param read what the first pass counted, with the last event
 */
public record ClusterEvent(
        boolean done,
        long parts,
        long ofParts,
        @Nullable String failure,
        UnifyPass.@Nullable Counts read,
        DeduplicatePass.@Nullable Counts parted) {
    public static final ClusterEvent DONE = new ClusterEvent(true, 0, 0, null, null, null);

    public static ClusterEvent progress(long parts, long ofParts) {
        return new ClusterEvent(false, parts, ofParts, null, null, null);
    }

    public static ClusterEvent failed(String failure) {
        return new ClusterEvent(false, 0, 0, failure, null, null);
    }

    public static ClusterEvent finished(UnifyPass.Counts read, DeduplicatePass.Counts parted) {
        return new ClusterEvent(true, 0, 0, null, read, parted);
    }
}
