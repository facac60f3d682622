package dev.tadka.platform.jobs;

import dev.tadka.contract.jobs.JobState;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.context.request.RequestContextHolder;

/**
 * The jobs as the database has them, so every replica gives the same figures and a restart loses none. A counter in
 * memory would hide a job that fails between a restart and the first scrape.
 *
 * <p>One query serves a whole scrape. If it does not answer soon, every gauge is NaN, so that a service whose database
 * is away is still seen to live.
 */
final class JobGauges implements MeterBinder {

    private static final Logger LOG = LoggerFactory.getLogger(JobGauges.class);
    private static final String READING = JobGauges.class.getName();
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    /** A query that its scrape gave up on frees its connection before the next scrape comes. */
    private static final int QUERY_LIMIT_SECONDS = 10;

    /** The jobs of one kind in one state. */
    private record JobGroup(String kind, String state, long jobs, long done, long lastFinished) {}

    /** Without groups if the database did not answer. */
    private record Reading(@Nullable List<JobGroup> groups) {}

    private final JdbcClient jdbc;
    private final ObjectProvider<JobHandler<?>> handlers;

    JobGauges(JdbcClient jdbc, ObjectProvider<JobHandler<?>> handlers) {
        this.jdbc = jdbc;
        this.handlers = handlers;
    }

    @Override
    public void bindTo(MeterRegistry meters) {
        Gauge.builder("tadka.jobs.progress", () -> sum(null, JobState.RUNNING, JobGroup::done))
                .description("Work done by the running jobs, each in its own unit")
                .register(meters);
        for (JobState state : JobState.values()) {
            Gauge.builder("tadka.jobs", () -> sum(null, state, JobGroup::jobs))
                    .description("This service's jobs, by state")
                    .tag("state", state.toString())
                    .register(meters);
        }
        handlers.stream().map(JobHandler::kind).forEach(kind -> bindOutcomes(kind, meters));
    }

    private void bindOutcomes(String kind, MeterRegistry meters) {
        for (JobState state : JobState.values()) {
            if (state.isEnded()) {
                Gauge.builder("tadka.jobs.ended", () -> sum(kind, state, JobGroup::jobs))
                        .description("The jobs that have ever ended, by outcome")
                        .tag("kind", kind)
                        .tag("outcome", state.toString())
                        .register(meters);
            }
        }
        Gauge.builder(
                        "tadka.jobs.last.failure.timestamp.seconds",
                        () -> sum(kind, JobState.FAILED, JobGroup::lastFinished))
                .description("When a job last failed, or 0 if none has")
                .tag("kind", kind)
                .register(meters);
    }

    /** @param kind null for every kind */
    private double sum(@Nullable String kind, JobState state, ToLongFunction<JobGroup> figure) {
        List<JobGroup> groups = readingOfThisScrape().groups();
        if (groups == null) {
            return Double.NaN;
        }
        return (double) groups.stream()
                .filter(group -> group.state().equals(state.toString()))
                .filter(group -> kind == null || group.kind().equals(kind))
                .mapToLong(figure)
                .sum();
    }

    /** It is kept with the scrape's request, so that no scrape shows the figures of an earlier one. */
    private Reading readingOfThisScrape() {
        RequestAttributes scrape = RequestContextHolder.getRequestAttributes();
        if (scrape == null) {
            return read();
        }
        if (scrape.getAttribute(READING, RequestAttributes.SCOPE_REQUEST) instanceof Reading earlier) {
            return earlier;
        }
        Reading reading = read();
        scrape.setAttribute(READING, reading, RequestAttributes.SCOPE_REQUEST);
        return reading;
    }

    private Reading read() {
        FutureTask<List<JobGroup>> query = new FutureTask<>(this::groups);
        Thread.ofVirtual().name("job-gauges").start(query);
        try {
            return new Reading(query.get(PATIENCE.toMillis(), TimeUnit.MILLISECONDS));
        } catch (ExecutionException | TimeoutException e) {
            LOG.warn("This scrape has no figures for the jobs, since the database gave none: {}", e.toString());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return new Reading(null);
    }

    private List<JobGroup> groups() {
        return jdbc.sql("""
                SELECT kind, state, count(*), sum(done)::bigint,
                       coalesce(floor(extract(epoch FROM max(finished_at))), 0)::bigint
                FROM job GROUP BY kind, state
                """)
                .withQueryTimeout(QUERY_LIMIT_SECONDS)
                .query((row, _) -> new JobGroup(
                        row.getString(1), row.getString(2), row.getLong(3), row.getLong(4), row.getLong(5)))
                .list();
    }
}
