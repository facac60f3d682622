package dev.tadka.gen.teachers;

/**
 * What one endpoint did since the job last started.
 *
 * @param requestSeconds the time of all its answered requests, added up
 */
public record EndpointReport(
        String endpoint,
        long answers,
        long promptTokens,
        long completionTokens,
        double requestSeconds,
        int timesSetAside) {}
