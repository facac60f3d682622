package dev.tadka.telemetry.diagnosis;

import dev.tadka.telemetry.Bottleneck;
import java.util.Optional;

/** The bottleneck of a phase, why it is that one, and what to try. */
public record BottleneckVerdict(Bottleneck bottleneck, String reason, String advice) {
    public static final BottleneckVerdict UNREADABLE = new BottleneckVerdict(
            Bottleneck.INCONCLUSIVE,
            "No counter could be read.",
            "Only the time was measured: the counters need Linux's /proc.");

    /** Whether it names something that was at its limit, as against a wait or a shrug. */
    public boolean namesAResource() {
        return bottleneck != Bottleneck.BACKEND
                && bottleneck != Bottleneck.WAITING
                && bottleneck != Bottleneck.INCONCLUSIVE;
    }

    static Optional<BottleneckVerdict> found(Bottleneck bottleneck, String reason, String advice) {
        return Optional.of(new BottleneckVerdict(bottleneck, reason, advice));
    }
}
