package dev.tadka.inference;

import java.time.Duration;

/**
 * How long a server may stay silent. A hung engine still passes its health check, so only these notice it.
 *
 * @param firstToken includes waiting for a slot and reading the prompt
 */
public record Deadlines(Duration firstToken, Duration betweenTokens) {

    /** For batch work on a CPU, where a request may wait while a full batch of other prompts is read. */
    public static final Deadlines PATIENT = new Deadlines(Duration.ofMinutes(20), Duration.ofMinutes(10));

    public Deadlines {
        if (!firstToken.isPositive() || !betweenTokens.isPositive()) {
            throw new IllegalArgumentException("A deadline must be longer than zero");
        }
    }
}
