package dev.tadka.telemetry.diagnosis;

import dev.tadka.telemetry.Figure;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** What is known of one phase on one machine. A signal that was not measured passes no test, in either direction. */
public final class Signals {
    private final Map<Signal, Double> values = new EnumMap<>(Signal.class);
    private final Map<Circumstance, String> circumstances = new EnumMap<>(Circumstance.class);

    /** A value that is not a number, such as a mean of nothing, counts as not measured. */
    public Signals set(Signal signal, double value) {
        if (Double.isFinite(value)) {
            values.put(signal, value);
        }
        return this;
    }

    public Signals setAll(Signals others) {
        values.putAll(others.values);
        circumstances.putAll(others.circumstances);
        return this;
    }

    /** Empty words say nothing. */
    public Signals set(Circumstance circumstance, String words) {
        if (!words.isEmpty()) {
            circumstances.put(circumstance, words);
        }
        return this;
    }

    public Optional<String> get(Circumstance circumstance) {
        return Optional.ofNullable(circumstances.get(circumstance));
    }

    public void forget(Circumstance circumstance) {
        circumstances.remove(circumstance);
    }

    public void forget(Signal signal) {
        values.remove(signal);
    }

    String text(Signal signal) {
        return signal.figure(get(signal)).text();
    }

    /** Takes another machine's value where it is the higher one. */
    public void raise(Signal signal, Signals other) {
        if (other.has(signal) && !atLeast(signal, other.get(signal))) {
            set(signal, other.get(signal));
        }
    }

    public boolean has(Signal signal) {
        return values.containsKey(signal);
    }

    /** Not a number when it was not measured, so that all that is worked out from it is unknown too. */
    public double get(Signal signal) {
        return values.getOrDefault(signal, Double.NaN);
    }

    public boolean atLeast(Signal signal, double bound) {
        return get(signal) >= bound;
    }

    boolean below(Signal signal, double bound) {
        return get(signal) < bound;
    }

    String percent(Signal signal) {
        return Math.round(100 * get(signal)) + "%";
    }

    String number(Signal signal) {
        return String.format(Locale.ROOT, "%.1f", get(signal));
    }

    public List<Figure> figures() {
        return values.entrySet().stream()
                .map(each -> each.getKey().figure(each.getValue()))
                .toList();
    }
}
