package dev.tadka.gen.teachers;

import dev.tadka.inference.Completion;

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

    EndpointReport afterAnswer(Completion completion) {
        return new EndpointReport(
                endpoint,
                answers + 1,
                promptTokens + completion.usage().promptTokens(),
                completionTokens + completion.usage().completionTokens(),
                (Math.round(requestSeconds * 1000) + completion.elapsed().toMillis()) / 1000.0,
                timesSetAside);
    }

    EndpointReport afterSettingAside() {
        return new EndpointReport(endpoint, answers, promptTokens, completionTokens, requestSeconds, timesSetAside + 1);
    }
}
