package dev.tadka.telemetry.measuring;

import dev.tadka.telemetry.Bottleneck;
import dev.tadka.telemetry.Figure;
import dev.tadka.telemetry.PhaseProfile;
import dev.tadka.telemetry.QualityLimit;
import dev.tadka.telemetry.Timeline;
import dev.tadka.telemetry.agent.RemoteNode;
import dev.tadka.telemetry.diagnosis.BottleneckVerdict;
import dev.tadka.telemetry.diagnosis.Diagnosis;
import dev.tadka.telemetry.diagnosis.Signal;
import dev.tadka.telemetry.diagnosis.Signals;
import dev.tadka.telemetry.processes.ProcessReading.Io;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Turns what was read on this machine and on its agents' into one profile. */
record PhaseReadings(String name, double seconds, Signals local, boolean waitsOnBackend, List<RemoteNode> nodes) {
    // A client cannot see these, and they decide whether its wait for storage was the storage's fault.
    private static final List<Signal> UNDERNEATH =
            List.of(Signal.ZFS_DIRTY, Signal.ZFS_THROTTLED, Signal.FABRIC_LOSS, Signal.FABRIC_PAUSED);
    // These are of the engine, on whichever machine it runs.
    private static final List<Signal> OF_THE_ENGINE =
            List.of(Signal.TOKENS, Signal.PASSES, Signal.WEIGHTS, Signal.KV_CACHE, Signal.PREEMPTIONS);

    private record Judged(String place, Signals signals, Diagnosis diagnosis) {}

    PhaseProfile profile(WatchedWork work, List<String> problems, List<QualityLimit> qualityLimits) {
        boolean readable = work.cpuSeconds().isPresent();
        Judged judged = judge();
        BottleneckVerdict verdict = readable ? judged.diagnosis().verdict() : BottleneckVerdict.UNREADABLE;
        return new PhaseProfile(
                name,
                Figure.rounded(seconds),
                verdict.bottleneck(),
                readable ? judged.signals().figures() : List.of(),
                verdict.advice(),
                work.cpuSeconds().map(Figure::rounded).orElse(null),
                work.io().map(Io::readBytes).orElse(null),
                work.io().map(Io::writtenBytes).orElse(null),
                work.peakMemoryBytes(),
                judged.place() + verdict.reason(),
                readable ? judged.diagnosis().ruledOut() : List.of(),
                readable ? Figure.rounded(storageShare(judged.signals(), verdict)) : null,
                readable
                        ? new Timeline(
                                Runtime.getRuntime().availableProcessors(),
                                local.has(Signal.CEILING) ? local.get(Signal.CEILING) : null,
                                work.moments())
                        : Timeline.EMPTY,
                Stream.concat(problems.stream(), nodes.stream().flatMap(node -> node.problems().stream()))
                        .toList(),
                qualityLimits);
    }

    /** This machine, unless it only waited and another was at a limit. */
    private Judged judge() {
        Map<String, Signals> remote = new LinkedHashMap<>();
        nodes.forEach(node -> node.signals().ifPresent(signals -> remote.put(node.name(), signals)));
        List<Signals> all =
                Stream.concat(Stream.of(local), remote.values().stream()).toList();
        for (Signals signals : all) {
            all.forEach(other -> UNDERNEATH.forEach(signal -> signals.raise(signal, other)));
            OF_THE_ENGINE.forEach(signal -> signals.raise(signal, local));
        }
        Judged here = new Judged("", local, new Diagnosis(seconds, local, waitsOnBackend));
        if (here.diagnosis().verdict().bottleneck() != Bottleneck.BACKEND) {
            return here;
        }
        return remote.entrySet().stream()
                .map(node -> new Judged(
                        "On " + node.getKey() + ": ", node.getValue(), new Diagnosis(seconds, node.getValue(), false)))
                .filter(there -> there.diagnosis().verdict().namesAResource())
                .findFirst()
                .orElse(here);
    }

    // Asynchronous I/O blocks no thread. When it is the limit, all the time that was not spent computing is storage's.
    static double storageShare(Signals signals, BottleneckVerdict verdict) {
        double waited = signals.get(Signal.STORAGE_WAIT);
        return verdict.bottleneck() == Bottleneck.STORAGE
                ? Math.max(waited, 1 - signals.get(Signal.BUSIEST_THREAD))
                : waited;
    }
}
