package dev.tadka.telemetry;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** One number behind a verdict, and how it was come by. */
public record Figure(String name, double value, String unit, Basis basis) {

    public enum Basis {
        MEASURED,
        DERIVED,
        PROJECTED;

        @JsonValue
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static Figure measured(String name, double value, String unit) {
        return new Figure(name, rounded(value), unit, Basis.MEASURED);
    }

    static Figure derived(String name, double value, String unit) {
        return new Figure(name, rounded(value), unit, Basis.DERIVED);
    }

    static double rounded(double value) {
        return Math.round(value * 1000) / 1000.0;
    }
}
