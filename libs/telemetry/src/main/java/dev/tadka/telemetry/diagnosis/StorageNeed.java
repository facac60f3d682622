package dev.tadka.telemetry.diagnosis;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.telemetry.Moment;
import dev.tadka.telemetry.PhaseProfile;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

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

    /** Linux lets a written page wait this long, so shorter work writes everything at its last sync. */
    private static final double WRITE_BEHIND_SECONDS = 30;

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

    /**
     * The kernel reads ahead and writes behind, so work that streams hides its bytes. At the edges of a stream the
     * samples do not show when it began or ended, so there only the time counts for which storage was busy or the work was idle.
     */
    private static double flowingSeconds(PhaseProfile phase, double bytes) {
        List<Moment> moments = phase.timeline().moments();
        ToDoubleFunction<Moment> rate = moment -> moment.readBytesPerSecond()
                + (phase.seconds() > WRITE_BEHIND_SECONDS ? moment.writtenBytesPerSecond() : 0);
        double streaming = 0;
        for (int at = 1; at + 1 < moments.size(); at++) {
            double least = moments.subList(at - 1, at + 2).stream()
                    .mapToDouble(rate)
                    .min()
                    .orElseThrow();
            // A moment in which they only trickled counts in part.
            streaming += moments.get(at).seconds() * Math.min(1, least * phase.seconds() / bytes);
        }
        double idle = moments.stream()
                .mapToDouble(moment -> moment.seconds()
                        * Math.max(0, 1 - moment.coresBusy())
                        * Math.min(
                                1,
                                (moment.readBytesPerSecond() + moment.writtenBytesPerSecond())
                                        * phase.seconds()
                                        / bytes))
                .sum();
        double drive = Signal.DISK_BUSY.in(phase);
        double busy = Math.max(requireNonNullElse(phase.storageShare(), 0.0), Double.isNaN(drive) ? 0 : drive);
        return Math.min(phase.seconds(), Math.max(Math.max(streaming, idle), busy * phase.seconds()));
    }
}
