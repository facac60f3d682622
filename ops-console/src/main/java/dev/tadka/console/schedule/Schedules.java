package dev.tadka.console.schedule;

import dev.tadka.console.pipeline.Pipeline;
import dev.tadka.console.run.Runs;
import dev.tadka.contract.console.Run;
import dev.tadka.contract.console.RunSchedule;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.platform.web.Problems;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionException;
import org.springframework.web.ErrorResponseException;

/** Keeps pipelines under their names, and starts a run of each when its time has come. */
@Component
public class Schedules {
    private static final Logger LOG = LoggerFactory.getLogger(Schedules.class);

    record StoredSchedule(
            String name,
            String cron,
            String zone,
            String pipeline,
            Instant dueAt,
            @Nullable UUID lastRun,
            @Nullable String problem) {}

    private final JdbcClient jdbc;
    private final Runs runs;
    private final Clock clock;

    Schedules(JdbcClient jdbc, Runs runs, Clock clock) {
        this.jdbc = jdbc;
        this.runs = runs;
        this.clock = clock;
    }

    /** The soonest first. */
    public List<RunSchedule> list() {
        return stored().stream().map(this::view).toList();
    }

    /** Replaces a schedule of the same name. It is stored as given, so each run finds its own {@code latest}. */
    RunSchedule put(Pipeline given, String cron, String zone) throws InterruptedException {
        Instant first = Timetable.of(cron, zone).firstAfter(clock.instant());
        runs.checked(given);
        return view(jdbc.sql("""
                        INSERT INTO schedule (name, cron, zone, pipeline, due_at)
                        VALUES (:name, :cron, :zone, :pipeline::json, :due)
                        ON CONFLICT (name) DO UPDATE
                        SET cron = excluded.cron, zone = excluded.zone, pipeline = excluded.pipeline,
                            due_at = excluded.due_at, problem = NULL
                        RETURNING *
                        """)
                .param("name", given.name())
                .param("cron", cron.strip())
                .param("zone", zone)
                .param("pipeline", StoredJson.MAPPER.writeValueAsString(given))
                .param("due", first.atOffset(ZoneOffset.UTC))
                .query(StoredSchedule.class)
                .single());
    }

    RunSchedule remove(String name) {
        return jdbc.sql("DELETE FROM schedule WHERE name = :name RETURNING *")
                .param("name", name)
                .query(StoredSchedule.class)
                .optional()
                .map(this::view)
                .orElseThrow(() -> Problems.notFound("There is no schedule with the name " + name + "."));
    }

    /** However many of a schedule's times have passed, it gets one run, and is next due after the present. */
    @Scheduled(initialDelay = 5, fixedDelay = 15, timeUnit = TimeUnit.SECONDS)
    public synchronized void startDueRuns() throws InterruptedException {
        try {
            for (StoredSchedule schedule : stored()) {
                if (!schedule.dueAt().isAfter(clock.instant())) {
                    start(schedule);
                }
            }
        } catch (DataAccessException | TransactionException outage) {
            LOG.warn("The schedules will be looked at again, since the database failed: {}", outage.getMessage());
        }
    }

    private void start(StoredSchedule schedule) throws InterruptedException {
        String key = "schedule " + schedule.dueAt() + " " + schedule.name();
        // After a crash the run may be there already. Asking again would be refused if `latest` has moved since.
        Optional<UUID> started = jdbc.sql("SELECT id FROM job WHERE idempotency_key = :key")
                .param("key", key)
                .query(UUID.class)
                .optional();
        Optional<Run> going = lastRun(schedule).filter(run -> !run.state().isEnded());
        if (started.isPresent()) {
            note(schedule, started.get(), null, next(schedule));
        } else if (going.isPresent()) {
            note(schedule, null, "Run " + going.get().number() + " was still going.", next(schedule));
        } else {
            submit(schedule, key);
        }
    }

    private void submit(StoredSchedule schedule, String key) throws InterruptedException {
        try {
            Pipeline pipeline = StoredJson.MAPPER.readValue(schedule.pipeline(), Pipeline.class);
            note(schedule, runs.start(pipeline, key).id().value(), null, next(schedule));
        } catch (ErrorResponseException refusal) {
            // The run stays due while a service is away, as one may be just after a start.
            boolean isOutage = refusal.getStatusCode().isSameCodeAs(HttpStatus.SERVICE_UNAVAILABLE);
            note(schedule, null, refusal.getBody().getDetail(), isOutage ? schedule.dueAt() : next(schedule));
        } catch (DataAccessException | TransactionException outage) {
            throw outage;
        } catch (RuntimeException fault) {
            LOG.error("The schedule {} could not start its run", schedule.name(), fault);
            note(schedule, null, "The console failed: " + fault, schedule.dueAt());
        }
    }

    /** A schedule that was replaced meanwhile keeps its own next time. */
    private void note(StoredSchedule schedule, @Nullable UUID run, @Nullable String problem, Instant next) {
        jdbc.sql("""
                        UPDATE schedule
                        SET last_run = coalesce(:run::uuid, last_run), problem = :problem,
                            due_at = CASE WHEN due_at = :due THEN :next ELSE due_at END
                        WHERE name = :name
                        """)
                .param("name", schedule.name())
                .param("run", run)
                .param("problem", problem)
                .param("due", schedule.dueAt().atOffset(ZoneOffset.UTC))
                .param("next", next.atOffset(ZoneOffset.UTC))
                .update();
    }

    private Instant next(StoredSchedule schedule) {
        return Timetable.of(schedule.cron(), schedule.zone()).firstAfter(clock.instant());
    }

    private List<StoredSchedule> stored() {
        return jdbc.sql("SELECT * FROM schedule ORDER BY due_at, name")
                .query(StoredSchedule.class)
                .list();
    }

    private Optional<Run> lastRun(StoredSchedule schedule) {
        return Optional.ofNullable(schedule.lastRun()).map(id -> runs.named(id.toString()));
    }

    private RunSchedule view(StoredSchedule schedule) {
        return new RunSchedule(
                schedule.name(),
                schedule.cron(),
                schedule.zone(),
                schedule.dueAt(),
                StoredJson.MAPPER
                        .readTree(schedule.pipeline())
                        .at("/ingest/sources")
                        .valueStream()
                        .anyMatch(source -> source.hasNonNull("upload")),
                lastRun(schedule).orElse(null),
                schedule.problem());
    }
}
