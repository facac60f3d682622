package dev.tadka.platform.jobs;

import java.util.UUID;

/**
 * One replica's claim on a job. Every write made for it is conditional on its number still being the job's.
 *
 * @param crashes how many earlier attempts vanished without handing the job back
 */
record JobAttempt(UUID jobId, int number, String kind, String parameters, int crashes, boolean cancelRequested) {}
