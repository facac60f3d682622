package dev.tadka.telemetry.measuring;

import dev.tadka.telemetry.Bottleneck;
import dev.tadka.telemetry.Figure;
import dev.tadka.telemetry.PhaseProfile;
import dev.tadka.telemetry.QualityLimit;
import dev.tadka.telemetry.Timeline;
import dev.tadka.telemetry.diagnosis.BottleneckVerdict;
import dev.tadka.telemetry.diagnosis.Circumstance;
import dev.tadka.telemetry.diagnosis.Diagnosis;
import dev.tadka.telemetry.diagnosis.Signal;
import dev.tadka.telemetry.diagnosis.Signals;
import dev.tadka.telemetry.processes.Neighbours;
import java.util.Collection;
import java.util.List;

/** What a profile says whichever machine did the work, and the forms that it takes by how much of the work was seen. */
record PhaseReport(String name, double seconds, List<String> problems, List<QualityLimit> qualityLimits) {

    // A client cannot see these, and they decide whether its wait for storage was the storage's fault.
    private static final List<Signal> OF_A_POOL =
            List.of(Signal.ZFS_WRITTEN, Signal.ZFS_DUTY, Signal.ZFS_DIRTY, Signal.ZFS_THROTTLED);
    private static final List<Signal> OF_THE_FABRIC =
            List.of(Signal.FABRIC_LOSS, Signal.FABRIC_PAUSED, Signal.FABRIC_PAUSING);

    /** Adds what other machines saw of the fabric, and of the servers behind a network file system. */
    static void addUnderneath(Signals client, Collection<Signals> others) {
        boolean isClient = client.atLeast(Signal.REMOTE_TRAFFIC, 1)
                || client.get(Circumstance.SERVED_MOUNT)
                        .or(() -> client.get(Circumstance.ON_LUSTRE))
                        .isPresent();
        for (Signals other : others) {
            OF_THE_FABRIC.forEach(signal -> client.raise(signal, other));
            if (isClient && other.atLeast(Signal.ZFS_WRITTEN, 0.1 * client.get(Signal.WRITE_RATE))) {
                OF_A_POOL.forEach(signal -> client.raise(signal, other));
            }
            other.get(Circumstance.BAD_LUSTRE_SETTINGS)
                    .ifPresent(bad -> client.set(Circumstance.BAD_LUSTRE_SETTINGS, bad));
        }
    }

    static Signals ofNeighbours(Neighbours neighbours, double seconds) {
        Signals signals = new Signals();
        neighbours
                .heaviest(Neighbours.Use::cpuSeconds)
                .filter(use -> use.cpuSeconds() / seconds >= 0.1)
                .ifPresent(use -> signals.set(Circumstance.CPU_NEIGHBOUR, use.title()));
        neighbours
                .heaviest(Neighbours.Use::storageBytes)
                .filter(use -> use.storageBytes() / seconds >= 1e6)
                .ifPresent(use -> signals.set(Circumstance.IO_NEIGHBOUR, use.title())
                        .set(Signal.NEIGHBOUR_TRAFFIC, use.storageBytes() / seconds));
        return signals;
    }

    /** @param place such as {@code On spark-2: }, or empty for this machine */
    PhaseProfile seen(String place, Signals signals, Diagnosis diagnosis, WorkFigures figures) {
        BottleneckVerdict verdict = diagnosis.verdict();
        // Asynchronous I/O blocks no thread. When it is the limit, all the time that was not spent computing is
        // storage's.
        double waited = signals.get(Signal.STORAGE_WAIT);
        double share = verdict.bottleneck() == Bottleneck.STORAGE
                ? Math.max(waited, 1 - signals.get(Signal.BUSIEST_THREAD))
                : waited;
        return new PhaseProfile(
                name,
                Figure.rounded(seconds),
                verdict.bottleneck(),
                signals.figures(),
                verdict.advice(),
                Figure.rounded(figures.cpuSeconds()),
                figures.readBytes(),
                figures.writtenBytes(),
                figures.peakMemoryBytes(),
                place + verdict.reason(),
                diagnosis.ruledOut(),
                Figure.rounded(share),
                figures.timeline(),
                problems,
                qualityLimits);
    }

    /** For work whose processes were not seen. It has no counters, and nothing is ruled out. */
    PhaseProfile unseen(String place, Signals evidence, BottleneckVerdict verdict) {
        return new PhaseProfile(
                name,
                Figure.rounded(seconds),
                verdict.bottleneck(),
                evidence.figures(),
                verdict.advice(),
                null,
                null,
                null,
                null,
                place + verdict.reason(),
                List.of(),
                null,
                Timeline.EMPTY,
                problems,
                qualityLimits);
    }
}
