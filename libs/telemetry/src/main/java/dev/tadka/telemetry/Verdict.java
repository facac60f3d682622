package dev.tadka.telemetry;

import java.util.List;

/** The bottleneck of a phase, the figures that show it, and what to try. */
record Verdict(Bottleneck bottleneck, List<Figure> evidence, String advice) {

    static final Verdict UNREADABLE = new Verdict(
            Bottleneck.INCONCLUSIVE, List.of(), "Only the time was measured: the counters need Linux's /proc.");

    // The kernel counts CPU time in steps of 10 ms, which says little about anything shorter than ten of them.
    private static final double SHORTEST_SECONDS = 0.1;
    private static final double BUSY = 0.75;
    private static final double IDLE = 0.25;
    private static final double BLOCKED = 0.4;

    static Verdict on(Usage usage) {
        if (usage.seconds() < SHORTEST_SECONDS) {
            return new Verdict(Bottleneck.INCONCLUSIVE, List.of(), "Too short to judge, and too short to matter.");
        }
        if (usage.cores() > 1 && usage.coresBusy() >= BUSY * usage.cores()) {
            return of(
                    usage,
                    Bottleneck.COMPUTE,
                    "All cores were busy, computing or waiting for memory. Use more cores or a GPU; faster storage will not help.");
        }
        if (usage.busiestThreadShare() >= BUSY) {
            return of(
                    usage,
                    Bottleneck.SINGLE_CORE,
                    "One thread was busy nearly all the time. Spread its work or use a faster core; faster storage will not help.");
        }
        if (usage.blockedShare() >= BLOCKED) {
            // Blocked threads look the same on a saturated disk and a half-idle one, so this never says `storage`.
            return of(
                    usage,
                    Bottleneck.IO_LATENCY,
                    "Threads waited for storage, whose ceiling was not measured. Try more requests in flight before a faster disk.");
        }
        if (usage.coresQueued() >= IDLE && usage.coresBusy() + usage.coresQueued() >= BUSY) {
            return of(
                    usage,
                    Bottleneck.COMPUTE,
                    "Threads were ready to run and found no free core. Run less beside this work, or use more cores.");
        }
        if (usage.waitsOnBackend()) {
            return of(
                    usage,
                    Bottleneck.BACKEND,
                    "The time went to waiting for another server. Look at that server's figures.");
        }
        if (usage.coresBusy() < IDLE) {
            return of(
                    usage,
                    Bottleneck.WAITING,
                    "Neither CPU nor storage was busy: the work slept, or waited for something outside it.");
        }
        return of(usage, Bottleneck.INCONCLUSIVE, "No one resource was near its limit.");
    }

    private static Verdict of(Usage usage, Bottleneck bottleneck, String advice) {
        return new Verdict(
                bottleneck,
                List.of(
                        Figure.measured("cores available", usage.cores(), "cores"),
                        Figure.derived("cores busy", usage.coresBusy(), "cores"),
                        Figure.derived("busiest thread", 100 * usage.busiestThreadShare(), "% of a core"),
                        Figure.derived("waiting for a core", usage.coresQueued(), "threads"),
                        Figure.derived("waiting for storage", 100 * usage.blockedShare(), "% of readings")),
                advice);
    }
}
