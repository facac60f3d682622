package dev.tadka.train.training;

import dev.tadka.launch.Launched;
import dev.tadka.telemetry.Phase;
import dev.tadka.telemetry.PhaseProfile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Measures the phases that the worker announces. Steps and saves take turns many times, so the stretches of one name
 * become one phase: its counters are their sums, and its verdict is that of the longest.
 */
final class Phases implements AutoCloseable {

    private final Map<String, List<PhaseProfile>> stretches = new LinkedHashMap<>();
    private final Consumer<PhaseProfile> profile;
    private @Nullable Phase current;

    Phases(Consumer<PhaseProfile> profile) {
        this.profile = profile;
    }

    /** The process is named because an adopted one is not this JVM's child. */
    void begin(String name, Launched ranks) {
        end();
        Phase phase = Phase.ofThisProcess(
                name,
                stretch ->
                        stretches.computeIfAbsent(name, _ -> new ArrayList<>()).add(stretch));
        current = ranks.isLocal() ? phase.watch(ranks.pid()) : phase.waitsOnBackend();
    }

    void end() {
        if (current != null) {
            current.close();
            current = null;
        }
    }

    @Override
    public void close() {
        end();
        stretches.values().forEach(ofOneName -> profile.accept(merge(ofOneName)));
    }

    static PhaseProfile merge(List<PhaseProfile> stretches) {
        PhaseProfile longest = stretches.stream()
                .max(Comparator.comparingDouble(PhaseProfile::seconds))
                .orElseThrow();
        return new PhaseProfile(
                longest.name(),
                stretches.stream().mapToDouble(PhaseProfile::seconds).sum(),
                longest.bottleneck(),
                longest.evidence(),
                longest.advice(),
                combine(stretches, PhaseProfile::cpuSeconds, Double::sum),
                combine(stretches, PhaseProfile::readBytes, Long::sum),
                combine(stretches, PhaseProfile::writtenBytes, Long::sum),
                combine(stretches, PhaseProfile::peakMemoryBytes, Long::max));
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
