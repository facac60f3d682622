package dev.tadka.telemetry.measuring;

import dev.tadka.telemetry.Bottleneck;
import dev.tadka.telemetry.Figure;
import dev.tadka.telemetry.PhaseProfile;
import dev.tadka.telemetry.QualityLimit;
import dev.tadka.telemetry.Timeline;
import dev.tadka.telemetry.diagnosis.BottleneckVerdict;
import dev.tadka.telemetry.diagnosis.Diagnosis;
import dev.tadka.telemetry.diagnosis.Signal;
import dev.tadka.telemetry.diagnosis.Signals;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

    /**
     * Empty where no work is elsewhere. The counters are sums, and the verdict is the busiest node's that names a resource.
     *
     * @param noted what the caller knows of the work, wherever it ran
     */
    synchronized Optional<PhaseProfile> profile(String name, double seconds, Signals noted, List<QualityLimit> limits) {
        if (nodes.isEmpty()) {
            return Optional.empty();
        }
        List<Judged> judged = nodes.values().stream()
                .filter(_ -> seconds >= SHORTEST_SECONDS)
                .flatMap(node -> node
                        .signals()
                        .map(signals -> signals.setAll(noted))
                        .map(signals -> new Judged(node, signals, new Diagnosis(seconds, signals, false)))
                        .stream())
                .sorted(Comparator.comparing(
                                (Judged each) -> each.diagnosis().verdict().namesAResource())
                        .thenComparingDouble(each -> each.node().cpuSeconds()))
                .toList();
        List<String> problems = nodes.values().stream()
                .flatMap(node -> node.problems().stream())
                .toList();
        if (judged.isEmpty()) {
            return Optional.of(new PhaseProfile(
                    name,
                    Figure.rounded(seconds),
                    UNSEEN.bottleneck(),
                    noted.figures(),
                    UNSEEN.advice(),
                    null,
                    null,
                    null,
                    null,
                    UNSEEN.reason(),
                    List.of(),
                    null,
                    Timeline.EMPTY,
                    problems,
                    limits));
        }
        Judged deciding = judged.getLast();
        BottleneckVerdict verdict = deciding.diagnosis().verdict();
        return Optional.of(new PhaseProfile(
                name,
                Figure.rounded(seconds),
                verdict.bottleneck(),
                Stream.concat(
                                deciding.signals().figures().stream(),
                                judged.stream()
                                        .map(each -> Figure.measured(
                                                "CPU time on " + each.node().name(),
                                                each.node().cpuSeconds(),
                                                "s")))
                        .toList(),
                verdict.advice(),
                Figure.rounded(nodes.values().stream()
                        .mapToDouble(SampledNode::cpuSeconds)
                        .sum()),
                sum(SampledNode::readBytes),
                sum(SampledNode::writtenBytes),
                sum(SampledNode::peakMemoryBytes),
                "On " + deciding.node().name() + ": " + verdict.reason(),
                deciding.diagnosis().ruledOut(),
                Figure.rounded(PhaseReadings.storageShare(deciding.signals(), verdict)),
                new Timeline(
                        (int) deciding.signals().get(Signal.CORES),
                        null,
                        deciding.node().moments()),
                problems,
                limits));
    }

    private long sum(ToLongFunction<SampledNode> counter) {
        return nodes.values().stream().mapToLong(counter).sum();
    }
}
