package dev.tadka.telemetry;

import com.fasterxml.jackson.annotation.JsonValue;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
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

    public static String bytesText(double bytes) {
        return measured("", bytes, "B").text();
    }

    public static String rateText(double bytesPerSecond) {
        return bytesText(bytesPerSecond) + "/s";
    }

    public static String secondsText(double seconds) {
        long whole = Math.round(seconds);
        return whole < 60
                ? String.format(Locale.ROOT, "%.1f s", seconds)
                : String.format(Locale.ROOT, "%d min %02d s", whole / 60, whole % 60);
    }

    /** The value and its unit, for people. */
    public String text() {
        if (!unit.equals("B") && !unit.equals("B/s")) {
            return String.format(
                    Locale.ROOT,
                    value >= 100 || value == Math.rint(value) ? "%,.0f%s%s" : "%.2f%s%s",
                    value,
                    unit.startsWith("%") ? "" : " ",
                    unit);
        }
        int thousands = value < 1000 ? 0 : Math.min(4, (int) (Math.log10(value) / 3));
        return String.format(
                Locale.ROOT,
                thousands == 0 ? "%.0f %s%s" : "%.1f %s%s",
                value / Math.pow(1000, thousands),
                List.of("", "k", "M", "G", "T").get(thousands),
                unit);
    }

    /** Three decimals, or four significant digits of a value below one. */
    public static double rounded(double value) {
        return Math.abs(value) < 1
                ? BigDecimal.valueOf(value).round(DIGITS).doubleValue()
                : Math.rint(value * 1000) / 1000;
    }
}
