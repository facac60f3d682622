package dev.tadka.telemetry;

import static java.util.Objects.requireNonNullElse;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One phase's cost and verdict. A counter that the machine does not supply is null, never zero.
 *
 * @param advice what to try
 * @param reason why this is the bottleneck, in plain words
 * @param storageShare the part of the phase's time, from 0 to 1, that infinitely fast storage would save
 * @param unmeasured the sources that exist and could not be read, each with the cause
 */
public record PhaseProfile(
        String name,
        double seconds,
        Bottleneck bottleneck,
        List<Figure> evidence,
        String advice,
        @Nullable Double cpuSeconds,
        @Nullable Long readBytes,
        @Nullable Long writtenBytes,
        @Nullable Long peakMemoryBytes,
        String reason,
        List<RuledOut> ruledOut,
        @Nullable Double storageShare,
        Timeline timeline,
        List<String> unmeasured,
        List<QualityLimit> qualityLimits) {

    // A profile that another program wrote may have only the first five fields.
    public PhaseProfile {
        evidence = List.copyOf(evidence);
        reason = requireNonNullElse(reason, "");
        ruledOut = List.copyOf(requireNonNullElse(ruledOut, List.of()));
        timeline = requireNonNullElse(timeline, Timeline.EMPTY);
        unmeasured = List.copyOf(requireNonNullElse(unmeasured, List.of()));
        qualityLimits = List.copyOf(requireNonNullElse(qualityLimits, List.of()));
    }

    public Optional<Figure> figure(String figureName) {
        return evidence.stream()
                .filter(figure -> figure.name().equals(figureName))
                .findFirst();
    }

    /** Figures of the same name are replaced. */
    public PhaseProfile withEvidence(List<Figure> more) {
        Set<String> names = more.stream().map(Figure::name).collect(Collectors.toSet());
        List<Figure> all = Stream.concat(
                        evidence.stream().filter(figure -> !names.contains(figure.name())), more.stream())
                .toList();
        return new PhaseProfile(
                name,
                seconds,
                bottleneck,
                all,
                advice,
                cpuSeconds,
                readBytes,
                writtenBytes,
                peakMemoryBytes,
                reason,
                ruledOut,
                storageShare,
                timeline,
                unmeasured,
                qualityLimits);
    }

    /**
     * Makes one phase of a server's and those of its client, which were the same minutes seen from the other side.
     *
     * @param ownSeconds this phase's time, less that in which the client did other things
     */
    public PhaseProfile absorbing(List<PhaseProfile> clients, double ownSeconds) {
        // Where the server was not seen, its client's counters would pass for those of the work.
        List<PhaseProfile> all = Stream.concat(Stream.of(this), cpuSeconds == null ? Stream.empty() : clients.stream())
                .toList();
        Double cpu = combine(all, PhaseProfile::cpuSeconds, Double::sum);
        return new PhaseProfile(
                name,
                Figure.rounded(ownSeconds),
                bottleneck,
                Stream.concat(
                                evidence.stream(),
                                clients.stream()
                                        .map(client -> Figure.measured("time in " + client.name, client.seconds, "s")))
                        .toList(),
                advice,
                cpu == null ? null : Figure.rounded(cpu),
                combine(all, PhaseProfile::readBytes, Long::sum),
                combine(all, PhaseProfile::writtenBytes, Long::sum),
                peakMemoryBytes,
                reason,
                ruledOut,
                storageShare,
                timeline,
                unmeasured,
                Stream.concat(qualityLimits.stream(), clients.stream().flatMap(client -> client.qualityLimits.stream()))
                        .distinct()
                        .toList());
    }

    /**
     * Makes one phase of several stretches of the same work, such as a training's saves. Counters are summed. The
     * verdict is the one that held for the most time, with the evidence of its longest stretch.
     */
    public static PhaseProfile merge(List<PhaseProfile> stretches) {
        Map<Bottleneck, Double> held = stretches.stream()
                .collect(Collectors.toMap(PhaseProfile::bottleneck, PhaseProfile::seconds, Double::sum));
        PhaseProfile typical = Collections.max(
                stretches,
                Comparator.<PhaseProfile>comparingDouble(each -> held.getOrDefault(each.bottleneck, 0.0))
                        .thenComparingDouble(PhaseProfile::seconds));
        double seconds = stretches.stream().mapToDouble(PhaseProfile::seconds).sum();
        Double cpu = combine(stretches, PhaseProfile::cpuSeconds, Double::sum);
        Double waited = combine(
                stretches, each -> each.storageShare == null ? null : each.storageShare * each.seconds, Double::sum);
        return new PhaseProfile(
                typical.name,
                Figure.rounded(seconds),
                typical.bottleneck,
                stretches.size() == 1
                        ? typical.evidence
                        : Stream.concat(
                                        typical.evidence.stream(),
                                        Stream.of(Figure.measured("stretches", stretches.size(), "stretches")))
                                .toList(),
                typical.advice,
                cpu == null ? null : Figure.rounded(cpu),
                combine(stretches, PhaseProfile::readBytes, Long::sum),
                combine(stretches, PhaseProfile::writtenBytes, Long::sum),
                combine(stretches, PhaseProfile::peakMemoryBytes, Long::max),
                typical.reason,
                typical.ruledOut,
                waited == null || seconds == 0 ? null : Figure.rounded(waited / seconds),
                new Timeline(
                        typical.timeline.cores(),
                        typical.timeline.storageCeilingBytesPerSecond(),
                        stretches.stream()
                                .flatMap(each -> each.timeline.moments().stream())
                                .sorted(Comparator.comparingLong(Moment::startEpochMillis))
                                .toList()),
                stretches.stream()
                        .flatMap(each -> each.unmeasured.stream())
                        .distinct()
                        .toList(),
                typical.qualityLimits);
    }

    private static <T> @Nullable T combine(
            List<PhaseProfile> stretches, Function<PhaseProfile, @Nullable T> counter, BinaryOperator<T> operator) {
        return stretches.stream()
                .map(counter)
                .filter(Objects::nonNull)
                .reduce(operator)
                .orElse(null);
    }
}
