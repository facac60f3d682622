package dev.tadka.contract.jobs;

import dev.tadka.contract.ids.JobId;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.telemetry.Profile;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A job as its users see it.
 *
 * @param message what it is doing now, in plain words
 * @param attempt how many times it has been started
 */
public record Job<R>(
        JobId id,
        String kind,
        JobState state,
        Progress progress,
        @Nullable String message,
        @Nullable R result,
        @Nullable String error,
        Profile profile,
        int attempt,
        Instant createdAt,
        @Nullable Instant startedAt,
        @Nullable Instant finishedAt) {

    /** The same job, with its result read as the record that it was written from. */
    public <T> Job<T> withResultAs(Class<T> type) {
        T typed = result == null ? null : StoredJson.MAPPER.convertValue(result, type);
        return new Job<>(
                id, kind, state, progress, message, typed, error, profile, attempt, createdAt, startedAt, finishedAt);
    }

    /** A total of 0 means that it is not known. */
    public record Progress(long done, long total, String unit) {}
}
