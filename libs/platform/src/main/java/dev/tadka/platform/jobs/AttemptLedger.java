package dev.tadka.platform.jobs;

import static java.util.Objects.requireNonNull;

import dev.tadka.contract.jobs.Job;
import dev.tadka.contract.jobs.JobState;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.telemetry.PhaseProfile;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionTemplate;

/** The writes that a job's owner makes. None of them takes effect once a later attempt has claimed the job. */
final class AttemptLedger {

    private final JdbcClient jdbc;
    private final TransactionTemplate transactions;
    private final JobEvents events;
    private final PhaseMeters phaseMeters;

    AttemptLedger(JdbcClient jdbc, TransactionTemplate transactions, JobEvents events, PhaseMeters phaseMeters) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.events = events;
        this.phaseMeters = phaseMeters;
    }

    /** Empty when the job has already ended. */
    Optional<JobAttempt> claim(UUID jobId) {
        return requireNonNull(transactions.execute(_ -> {
            Optional<JobAttempt> claimed =
                    jdbc.sql("""
                    UPDATE job
                    SET state = 'running', attempt = attempt + 1, crashes = crashes + (state = 'running')::int,
                        started_at = coalesce(started_at, now())
                    WHERE id = :id AND state IN ('queued', 'running')
                    RETURNING id AS job_id, attempt AS number, kind, parameters::text, crashes, cancel_requested
                    """).param("id", jobId).query(JobAttempt.class).optional();
            claimed.ifPresent(_ -> events.addState(jobId, JobState.RUNNING));
            return claimed;
        }));
    }

    void fenced(JobAttempt attempt, Runnable writes) {
        transactions.executeWithoutResult(_ -> {
            // The row lock makes a rival's claim wait until these writes are in.
            String lock =
                    "SELECT 1 FROM job WHERE id = :id AND attempt = :attempt AND state = 'running' FOR NO KEY UPDATE";
            if (owned(attempt, lock).query(Integer.class).optional().isEmpty()) {
                throw new JobStopped(StopReason.SUPERSEDED);
            }
            writes.run();
        });
    }

    Optional<StopReason> sync(JobAttempt attempt, Job.@Nullable Progress progress) {
        if (progress != null) {
            owned(
                            attempt,
                            "UPDATE job SET done = :done, total = :total, unit = :unit WHERE id = :id AND attempt = :attempt")
                    .param("done", progress.done())
                    .param("total", progress.total())
                    .param("unit", progress.unit())
                    .update();
        }
        Optional<Boolean> cancelRequested = owned(
                        attempt, "SELECT cancel_requested FROM job WHERE id = :id AND attempt = :attempt")
                .query(Boolean.class)
                .optional();
        if (cancelRequested.isEmpty()) {
            return Optional.of(StopReason.SUPERSEDED);
        }
        return cancelRequested.get() ? Optional.of(StopReason.CANCELLED) : Optional.empty();
    }

    void say(JobAttempt attempt, String message) {
        fenced(attempt, () -> {
            jdbc.sql("UPDATE job SET message = :message WHERE id = :id")
                    .param("id", attempt.jobId())
                    .param("message", storable(message))
                    .update();
            events.add(attempt.jobId(), "message", Map.of("message", message));
        });
    }

    void addEvent(JobAttempt attempt, String type, Object data) {
        fenced(attempt, () -> events.add(attempt.jobId(), type, data));
    }

    void addPhase(JobAttempt attempt, PhaseProfile phase) {
        String sql = "UPDATE job SET phases = phases || :phase::jsonb WHERE id = :id AND attempt = :attempt";
        int added = owned(attempt, sql)
                .param("phase", StoredJson.MAPPER.writeValueAsString(phase))
                .update();
        if (added == 1) {
            phaseMeters.add(attempt.kind(), phase);
        }
    }

    void remember(JobAttempt attempt, String name, Object value) {
        fenced(
                attempt,
                () -> jdbc.sql("""
                INSERT INTO job_note (job_id, name, value) VALUES (:id, :name, :value::json)
                ON CONFLICT (job_id, name) DO UPDATE SET value = excluded.value
                """)
                        .param("id", attempt.jobId())
                        .param("name", name)
                        .param("value", StoredJson.MAPPER.writeValueAsString(value))
                        .update());
    }

    <T> Optional<T> recall(UUID jobId, String name, Class<T> type) {
        return note(jdbc, jobId, name, type);
    }

    static <T> Optional<T> note(JdbcClient jdbc, UUID jobId, String name, Class<T> type) {
        return jdbc.sql("SELECT value FROM job_note WHERE job_id = :id AND name = :name")
                .param("id", jobId)
                .param("name", name)
                .query(String.class)
                .optional()
                .map(json -> StoredJson.MAPPER.readValue(json, type));
    }

    /** Ends the job or, with {@code QUEUED}, hands it back. */
    void leave(JobAttempt attempt, JobState state, @Nullable Object result, @Nullable String error) {
        fenced(attempt, () -> {
            jdbc.sql("""
                    UPDATE job
                    SET state = :state, result = :result::json, error = :error, finished_at = CASE WHEN :ended THEN now() END
                    WHERE id = :id
                    """)
                    .param("id", attempt.jobId())
                    .param("state", state.toString())
                    .param("result", result == null ? null : StoredJson.MAPPER.writeValueAsString(result))
                    .param("error", error == null ? null : storable(error))
                    .param("ended", state.isEnded())
                    .update();
            events.addState(attempt.jobId(), state);
        });
    }

    private JdbcClient.StatementSpec owned(JobAttempt attempt, String sql) {
        return jdbc.sql(sql).param("id", attempt.jobId()).param("attempt", attempt.number());
    }

    // Messages may quote a user's file or a child's output, and a text column cannot hold NUL.
    private static String storable(String text) {
        return text.replace('\0', ' ');
    }
}
