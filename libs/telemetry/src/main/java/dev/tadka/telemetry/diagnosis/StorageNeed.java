package dev.tadka.telemetry.diagnosis;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.telemetry.PhaseProfile;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The storage speed below which some work would take twice as long, predicted from its profile. Each phase takes as
 * long as it did, and longer by whatever part of its bytes no longer fits the time in which they flowed.
 *
 * @param bytes what the work moves from a cold cache
 */
public record StorageNeed(long bytes, double takesOverBytesPerSecond) {

    /** Less is a matter of start-up and round trips, and says nothing of bandwidth. */
    private static final double FEWEST_BYTES = 10e6;

    private static final double SHORTEST_SECONDS = 0.1;

    private record Flow(double bytes, double windowSeconds) {}

    /** Empty where there is too little work to project from. */
    public static Optional<StorageNeed> of(List<PhaseProfile> phases, double seconds) {
        List<Flow> flows = phases.stream()
                .map(StorageNeed::flow)
                .filter(flow -> flow.bytes() > 0)
                .sorted(Comparator.comparingDouble(flow -> flow.windowSeconds() / flow.bytes()))
                .toList();
        double bytes = flows.stream().mapToDouble(Flow::bytes).sum();
        if (bytes < FEWEST_BYTES || seconds < SHORTEST_SECONDS) {
            return Optional.empty();
        }
        // As storage slows, the flows overrun their windows in this order. A flow that still fits would lower the
        // speed.
        double speed = 0;
        double overrunning = 0;
        double windows = 0;
        for (Flow flow : flows) {
            overrunning += flow.bytes();
            windows += flow.windowSeconds();
            speed = Math.max(speed, overrunning / (seconds + windows));
        }
        return Optional.of(new StorageNeed(Math.round(bytes), Math.rint(speed)));
    }

    private static Flow flow(PhaseProfile phase) {
        double stated = Signal.STORAGE_BYTES.in(phase);
        double counted = requireNonNullElse(phase.readBytes(), 0L) + requireNonNullElse(phase.writtenBytes(), 0L);

        double bytes = Double.isNaN(stated) ? counted : stated;
        double window = Signal.STORAGE_WINDOW.in(phase);
        return new Flow(bytes, Double.isNaN(window) ? flowingSeconds(phase, bytes) : window);
    }

    /** The kernel reads ahead and writes behind, so all the time in which bytes moved could hide them. */
    private static double flowingSeconds(PhaseProfile phase, double bytes) {
        // A moment in which they only trickled counts in part.
        double meanRate = bytes / phase.seconds();
        double moving = phase.timeline().moments().stream()
                .mapToDouble(moment -> moment.seconds()
                        * Math.min(1, (moment.readBytesPerSecond() + moment.writtenBytesPerSecond()) / meanRate))
                .sum();
        return Math.min(
                phase.seconds(), Math.max(moving, requireNonNullElse(phase.storageShare(), 0.0) * phase.seconds()));
    }
}
