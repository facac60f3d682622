package dev.tadka.cli.install;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** How long a process that keeps crashing waits before its next start. It is never given up on. */
final class Backoff {

    private static final Duration STABLE = Duration.ofMinutes(2);
    private static final Duration LONGEST = Duration.ofMinutes(1);

    private Duration next = Duration.ZERO;

    Duration afterRunningFor(Duration lifetime) {
        Duration pause = lifetime.compareTo(STABLE) >= 0 ? Duration.ZERO : next;
        next = Collections.min(List.of(LONGEST, pause.multipliedBy(2).plusSeconds(1)));
        return pause;
    }
}
