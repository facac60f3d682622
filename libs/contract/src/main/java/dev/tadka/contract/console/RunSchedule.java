package dev.tadka.contract.console;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A pipeline that the console runs at set times.
 *
 * @param name the pipeline's
 * @param zone the time zone that {@code cron} is read in
 * @param nextAt in the past while a run is due and has not started yet
 * @param readsUploads whether a source is an upload, which stays as it was when the schedule was stored
 * @param problem why no run started when one was last due
 */
public record RunSchedule(
        String name,
        String cron,
        String zone,
        Instant nextAt,
        boolean readsUploads,
        @Nullable Run lastRun,
        @Nullable String problem) {}
