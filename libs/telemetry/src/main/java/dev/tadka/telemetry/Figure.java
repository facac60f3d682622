package dev.tadka.telemetry;

import com.fasterxml.jackson.annotation.JsonValue;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** One number behind a verdict, and how it was come by. */
public record Figure(String name, double value, String unit, Basis basis) {

    private static final MathContext DIGITS = new MathContext(4);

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

    public static Figure measured(String name, double value, String unit) {
        return new Figure(name, rounded(value), unit, Basis.MEASURED);
    }

    public static Figure derived(String name, double value, String unit) {
        return new Figure(name, rounded(value), unit, Basis.DERIVED);
    }

    public static Figure projected(String name, double value, String unit) {
        return new Figure(name, rounded(value), unit, Basis.PROJECTED);
    }

    /** Three decimals, or four significant digits of a value below one. */
    public static double rounded(double value) {
        return Math.abs(value) < 1
                ? BigDecimal.valueOf(value).round(DIGITS).doubleValue()
                : Math.rint(value * 1000) / 1000;
    }
}
