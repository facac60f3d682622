package dev.tadka.gen.teachers;

import dev.tadka.gen.plan.PlannedRow;
import java.net.URI;
import java.util.List;
import java.util.stream.Stream;

/**
 * One attempt at a row, waiting for a teacher.
 *
 * @param failedAt the endpoint of each time that a teacher took this attempt and failed to answer
 */
record PendingRow(PlannedRow row, int attempt, List<URI> failedAt) {
    PendingRow(PlannedRow row, int attempt) {
        this(row, attempt, List.of());
    }

    PendingRow afterFailureAt(URI endpoint) {
        return new PendingRow(
                row,
                attempt,
                Stream.concat(failedAt.stream(), Stream.of(endpoint)).toList());
    }
}
