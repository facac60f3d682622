package dev.tadka.contract.gen;

import java.time.Duration;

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
        int timesSetAside) {

    public EndpointReport afterAnswer(long prompt, long completion, Duration elapsed) {
        return new EndpointReport(
                endpoint,
                answers + 1,
                promptTokens + prompt,
                completionTokens + completion,
                (Math.round(requestSeconds * 1000) + elapsed.toMillis()) / 1000.0,
                timesSetAside);
    }

    public EndpointReport afterSettingAside() {
        return new EndpointReport(endpoint, answers, promptTokens, completionTokens, requestSeconds, timesSetAside + 1);
    }
}
