package dev.tadka.telemetry.measuring;

import dev.tadka.telemetry.Bottleneck;
import dev.tadka.telemetry.Figure;
import dev.tadka.telemetry.PhaseProfile;
import dev.tadka.telemetry.Timeline;
import dev.tadka.telemetry.calibration.Ceilings;
import dev.tadka.telemetry.diagnosis.BottleneckVerdict;
import dev.tadka.telemetry.diagnosis.Diagnosis;
import dev.tadka.telemetry.diagnosis.Signal;
import dev.tadka.telemetry.diagnosis.Signals;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** A phase's work on hosts or in pods. Its figures are theirs or none, and never those of the process that waits here. */
final class WorkElsewhere {

    /** Readings come every two seconds, so those around a shorter phase are mostly of other work. */
    private static final double SHORTEST_SECONDS = 4;

    private static final BottleneckVerdict UNSEEN = new BottleneckVerdict(
            Bottleneck.BACKEND,
            "The work ran on another machine, whose sampler has too few readings of it.",
            "A phase needs a few seconds to be measured there.");

    private record Judged(SampledNode node, Signals signals, Diagnosis diagnosis) {}

    private final List<Supplier<Map<String, Path>>> sources = new CopyOnWriteArrayList<>();
    private final Map<String, SampledNode> nodes = new TreeMap<>();
    private final Clock clock;

    WorkElsewhere(Clock clock) {
        this.clock = clock;
    }

    void watch(Supplier<Map<String, Path>> readingFiles) {
        sources.add(readingFiles);
        read();
    }

    synchronized void read() {
        sources.forEach(source -> source.get().forEach((place, file) -> {
            SampledNode node = nodes.computeIfAbsent(place, SampledNode::new);
            SamplerReading.in(file).ifPresent(reading -> node.add(reading, clock.millis()));
        }));
    }

    synchronized boolean isInUse() {
        return !nodes.isEmpty();
    }

    /**
     * The counters are sums, and the verdict is the busiest node's that names a resource.
     *
     * @param noted what the caller knows of the work, wherever it ran
     * @param here this machine's calibration, of which only a GPU's given rate holds for another
     */
    synchronized PhaseProfile profile(PhaseReport whole, Signals noted, List<Signals> ofAgents, Ceilings here) {
        var report = new PhaseReport(
                whole.name(),
                whole.seconds(),
                Stream.concat(
                                nodes.values().stream().flatMap(node -> node.problems().stream()),
                                whole.problems().stream())
                        .toList(),
                whole.qualityLimits());
        Map<SampledNode, Signals> seen = new LinkedHashMap<>();
        if (report.seconds() >= SHORTEST_SECONDS) {
            var ceilings = new Ceilings(null, here.gpuBytesPerSecond(), List.of());
            nodes.values()
                    .forEach(
                            node -> node.signals(ceilings).ifPresent(signals -> seen.put(node, signals.setAll(noted))));
        }
        List<Signals> everywhere =
                Stream.concat(seen.values().stream(), ofAgents.stream()).toList();
        everywhere.stream().limit(seen.size()).forEach(signals -> PhaseReport.addUnderneath(signals, everywhere));
        return seen.entrySet().stream()
                .map(each -> new Judged(
                        each.getKey(), each.getValue(), new Diagnosis(report.seconds(), each.getValue(), false)))
                .max(Comparator.comparing(
                                (Judged each) -> each.diagnosis().verdict().namesAResource())
                        .thenComparingDouble(each -> each.node().work().cpuSeconds()))
                .map(deciding -> report.seen(
                                "On " + deciding.node().name() + ": ",
                                deciding.signals(),
                                deciding.diagnosis(),
                                figures(deciding))
                        .withEvidence(seen.keySet().stream()
                                .map(node -> Figure.measured(
                                        "CPU time on " + node.name(),
                                        node.work().cpuSeconds(),
                                        "s"))
                                .toList()))
                .orElseGet(() -> report.unseen("", noted, UNSEEN));
    }

    private WorkFigures figures(Judged deciding) {
        return new WorkFigures(
                nodes.values().stream()
                        .mapToDouble(node -> node.work().cpuSeconds())
                        .sum(),
                sum(node -> node.work().readBytes()),
                sum(node -> node.work().writtenBytes()),
                sum(SampledNode::peakMemoryBytes),
                new Timeline(
                        (int) deciding.signals().get(Signal.CORES),
                        null,
                        deciding.node().moments()));
    }

    private long sum(ToLongFunction<SampledNode> counter) {
        return nodes.values().stream().mapToLong(counter).sum();
    }
}
