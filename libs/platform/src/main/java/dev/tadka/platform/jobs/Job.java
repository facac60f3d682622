package dev.tadka.platform.jobs;

import dev.tadka.telemetry.Profile;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A job as its users see it.
 *
 * @param message what it is doing now, in plain words
 * @param attempt how many times it has been started
 */
public record Job(
        UUID id,
        String kind,
        JobState state,
        Progress progress,
        @Nullable String message,
        @Nullable JsonNode result,
        @Nullable String error,
        Profile profile,
        int attempt,
        Instant createdAt,
        @Nullable Instant startedAt,
        @Nullable Instant finishedAt) {

    /** A total of 0 means that it is not known. */
    public record Progress(long done, long total, String unit) {}
}
