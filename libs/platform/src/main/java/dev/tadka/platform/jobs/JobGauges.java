package dev.tadka.platform.jobs;

import dev.tadka.contract.jobs.JobState;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * The jobs as the database has them, so every replica gives the same figures and a restart loses none. A counter in
 * memory would hide a job that fails between a restart and the first scrape.
 */
final class JobGauges implements MeterBinder {

    private final JdbcClient jdbc;
    private final ObjectProvider<JobHandler<?>> handlers;

    JobGauges(JdbcClient jdbc, ObjectProvider<JobHandler<?>> handlers) {
        this.jdbc = jdbc;
        this.handlers = handlers;
    }

    @Override
    public void bindTo(MeterRegistry meters) {
        Gauge.builder("tadka.jobs.progress", this::progress)
                .description("Work done by the running jobs, each in its own unit")
                .register(meters);
        for (JobState state : JobState.values()) {
            Gauge.builder("tadka.jobs", () -> count(state))
                    .description("This service's jobs, by state")
                    .tag("state", state.toString())
                    .register(meters);
        }
        handlers.stream().map(JobHandler::kind).forEach(kind -> bindOutcomes(kind, meters));
    }

    private void bindOutcomes(String kind, MeterRegistry meters) {
        for (JobState state : JobState.values()) {
            if (state.isEnded()) {
                Gauge.builder("tadka.jobs.ended", () -> count(kind, state))
                        .description("The jobs that have ever ended, by outcome")
                        .tag("kind", kind)
                        .tag("outcome", state.toString())
                        .register(meters);
            }
        }
        Gauge.builder("tadka.jobs.last.failure.timestamp.seconds", () -> lastFailure(kind))
                .description("When a job last failed, or 0 if none has")
                .tag("kind", kind)
                .register(meters);
    }

    private long progress() {
        return number("SELECT coalesce(sum(done), 0) FROM job WHERE state = 'running'");
    }

    private long count(JobState state) {
        return number("SELECT count(*) FROM job WHERE state = ?", state.toString());
    }

    private long count(String kind, JobState state) {
        return number("SELECT count(*) FROM job WHERE kind = ? AND state = ?", kind, state.toString());
    }

    private long lastFailure(String kind) {
        return number("""
                SELECT coalesce(floor(extract(epoch FROM max(finished_at))), 0)::bigint
                FROM job WHERE kind = ? AND state = 'failed'
                """, kind);
    }

    private long number(String sql, Object... parameters) {
        return jdbc.sql(sql).params(parameters).query(Long.class).single();
    }
}
