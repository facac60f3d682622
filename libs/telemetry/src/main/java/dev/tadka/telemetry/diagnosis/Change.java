package dev.tadka.telemetry.diagnosis;

import dev.tadka.telemetry.sources.SourceReading;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** One thing's counters at two moments. A difference that is not known is not a number. */
record Change<T>(T before, T after) {
    static <T> double of(SourceReading<T> before, SourceReading<T> after, ToDoubleFunction<T> counter) {
        T first = before.value();
        T last = after.value();
        return first == null || last == null ? Double.NaN : counter.applyAsDouble(last) - counter.applyAsDouble(first);
    }

    /** The things that are in both readings. */
    static <T> List<Change<T>> each(
            SourceReading<List<T>> before, SourceReading<List<T>> after, Function<T, String> name) {
        return after.optional().orElse(List.of()).stream()
                .flatMap(last -> before.optional().orElse(List.of()).stream()
                        .filter(first -> name.apply(first).equals(name.apply(last)))
                        .limit(1)
                        .map(first -> new Change<>(first, last)))
                .toList();
    }

    /** Over those that supply the counter. */
    static <T> double sum(List<Change<T>> changes, Function<T, @Nullable Number> counter) {
        return changes.stream()
                .map(change -> change.in(counter))
                .filter(Double::isFinite)
                .reduce(Double::sum)
                .orElse(Double.NaN);
    }

    double in(Function<T, @Nullable Number> counter) {
        Number first = counter.apply(before);
        Number last = counter.apply(after);
        if (first == null || last == null) {
            return Double.NaN;
        }
        double difference = first instanceof Long
                ? (double) (last.longValue() - first.longValue())
                : last.doubleValue() - first.doubleValue();
        // Only a reset makes a counter fall.
        return difference < 0 ? Double.NaN : difference;
    }
}
