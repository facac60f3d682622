package dev.tadka.platform.jobs;

import static java.util.Objects.requireNonNull;

import com.github.kagkarlsson.scheduler.SchedulerClient;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import dev.tadka.contract.http.Page;
import dev.tadka.contract.http.ServiceConnection;
import dev.tadka.contract.ids.JobId;
import dev.tadka.contract.jobs.Job;
import dev.tadka.contract.jobs.JobState;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.platform.web.Paging;
import dev.tadka.platform.web.Problems;
import dev.tadka.telemetry.PhaseProfile;
import dev.tadka.telemetry.Profile;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.namedparam.MapSqlParameterSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.JsonNode;

/** Starts, finds and cancels this service's jobs. */
public final class Jobs {

    public static final String IDEMPOTENCY_KEY = ServiceConnection.IDEMPOTENCY_KEY;
    private static final int LONGEST_KEY = 200;

    private final JdbcClient jdbc;
    private final TransactionTemplate transactions;
    private final JobEvents events;
    private final SchedulerClient scheduler;
    private final Clock clock;

    Jobs(JdbcClient jdbc, TransactionTemplate transactions, JobEvents events, SchedulerClient scheduler, Clock clock) {
        this.clock = clock;
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.events = events;
        this.scheduler = scheduler;
    }

    /** Queues a job. A repeated key gives the first job again; the same key with other parameters is refused. */
    public Job<JsonNode> submit(String kind, Object parameters, @Nullable String idempotencyKey) {
        if (idempotencyKey != null && (idempotencyKey.isBlank() || idempotencyKey.length() > LONGEST_KEY)) {
            throw Problems.badField(IDEMPOTENCY_KEY, "must have 1 to " + LONGEST_KEY + " characters");
        }
        String json = StoredJson.canonical(parameters);
        UUID id = UUID.randomUUID();
        return requireNonNull(transactions.execute(_ -> {
            int added = jdbc.sql("""
                    INSERT INTO job (id, kind, parameters, idempotency_key) VALUES (:id, :kind, :parameters::json, :key)
                    ON CONFLICT (kind, idempotency_key) DO NOTHING
                    """)
                    .param("id", id)
                    .param("kind", kind)
                    .param("parameters", json)
                    .param("key", idempotencyKey)
                    .update();
            if (added == 0) {
                return firstWith(kind, requireNonNull(idempotencyKey), json);
            }
            events.addState(id, JobState.QUEUED);
            scheduler.scheduleIfNotExists(new TaskInstance<>(JobRunner.TASK, id.toString()), clock.instant());
            return require(id);
        }));
    }

    public Optional<Job<JsonNode>> find(UUID id) {
        return jdbc.sql("SELECT * FROM job WHERE id = :id")
                .param("id", id)
                .query(Jobs::job)
                .optional();
    }

    /** A 404 when there is no such job. */
    public Job<JsonNode> require(UUID id) {
        return find(id).orElseThrow(() -> Problems.notFound("There is no job with the id " + id + "."));
    }

    public <P> P parameters(UUID id, Class<P> type) {
        String json = jdbc.sql("SELECT parameters FROM job WHERE id = :id")
                .param("id", id)
                .query(String.class)
                .single();
        return StoredJson.MAPPER.readValue(json, type);
    }

    /** What the job has remembered under a name. */
    public <T> Optional<T> note(UUID id, String name, Class<T> type) {
        return AttemptLedger.note(jdbc, id, name, type);
    }

    /** Newest first. A filter that is null leaves none out. */
    Page<Job<JsonNode>> list(@Nullable String kind, @Nullable JobState state, Paging paging) {
        String chosen = " FROM job WHERE kind = coalesce(:kind, kind) AND state = coalesce(:state, state)";
        var filters = new MapSqlParameterSource("kind", kind)
                .addValue("state", Objects.toString(state, null))
                .addValue("size", paging.size())
                .addValue("offset", paging.offset());
        return paging.of(
                jdbc.sql("SELECT *" + chosen + " ORDER BY created_at DESC, id LIMIT :size OFFSET :offset")
                        .paramSource(filters)
                        .query(Jobs::job)
                        .list(),
                jdbc.sql("SELECT count(*)" + chosen)
                        .paramSource(filters)
                        .query(Long.class)
                        .single());
    }

    /** Asks the job to stop. It becomes {@code cancelled} once it has cleaned up; one that has ended stays as it is. */
    public Job<JsonNode> cancel(UUID id) {
        transactions.executeWithoutResult(_ -> {
            jdbc.sql("UPDATE job SET cancel_requested = true WHERE id = :id AND state IN ('queued', 'running')")
                    .param("id", id)
                    .update();
            // One that never started has nothing to clean up, and need not wait for a free thread.
            int ended = jdbc.sql(
                            "UPDATE job SET state = 'cancelled', finished_at = now() WHERE id = :id AND state = 'queued' AND attempt = 0")
                    .param("id", id)
                    .update();
            if (ended == 1) {
                events.addState(id, JobState.CANCELLED);
            }
        });
        return require(id);
    }

    private Job<JsonNode> firstWith(String kind, String idempotencyKey, String parameters) {
        return jdbc.sql(
                        "SELECT * FROM job WHERE kind = :kind AND idempotency_key = :key AND parameters::text = :parameters")
                .param("kind", kind)
                .param("key", idempotencyKey)
                .param("parameters", parameters)
                .query(Jobs::job)
                .optional()
                .orElseThrow(() -> Problems.of(
                        HttpStatus.UNPROCESSABLE_CONTENT,
                        IDEMPOTENCY_KEY + ": was already used for a different request"));
    }

    private static Job<JsonNode> job(ResultSet row, int rowNumber) throws SQLException {
        String result = row.getString("result");
        return new Job<>(
                new JobId(row.getObject("id", UUID.class)),
                row.getString("kind"),
                JobState.valueOf(row.getString("state").toUpperCase(Locale.ROOT)),
                new Job.Progress(row.getLong("done"), row.getLong("total"), row.getString("unit")),
                row.getString("message"),
                result == null ? null : StoredJson.MAPPER.readTree(result),
                row.getString("error"),
                new Profile(List.of(StoredJson.MAPPER.readValue(row.getString("phases"), PhaseProfile[].class))),
                row.getInt("attempt"),
                requireNonNull(instant(row, "created_at")),
                instant(row, "started_at"),
                instant(row, "finished_at"));
    }

    private static @Nullable Instant instant(ResultSet row, String column) throws SQLException {
        OffsetDateTime time = row.getObject(column, OffsetDateTime.class);
        return time == null ? null : time.toInstant();
    }
}
