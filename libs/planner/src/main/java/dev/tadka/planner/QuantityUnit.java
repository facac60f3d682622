package dev.tadka.planner;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonValue;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a quantity counts, and how people write it. Sizes are shown in powers of ten, as storage is sold. */
public enum QuantityUnit {
    BYTES("a size, such as 2 TB or 512 MiB", 1, 1e21),
    BYTES_PER_SECOND("a rate, such as 1.35 GB/s or 100 Gb/s", 1, 1e15),
    LINK_RATE("a rate, such as 400 Gb/s or 50 GB/s", 1, 1e15),
    SECONDS("a time, such as 90 s, 20 min or 8 h", 0.001, 1e10),
    SHARE("a share, such as 0.05 or 5%", 0, 1),
    COUNT("a whole number", 1, 1e8),
    NUMBER("a number, such as 0.5, 20k or 70B", 1e-6, 1e15),
    MONEY("an amount, without its currency", 0, 1e15);

    private static final Pattern WRITTEN =
            Pattern.compile("(-?(?:\\d{1,3}(?:,\\d{3})+|\\d*)(?:\\.\\d+)?(?:[eE][+-]?\\d{1,3})?)\\h*(\\S*)");
    private static final Pattern SIZE = Pattern.compile("(?i)(?:([kmgtpe])(i?))?b?");
    private static final Pattern BITS = Pattern.compile("([kKMGT])b(?:/s|E)?|((?i:[kmgt]))(?:bps|bits?(?:/s)?)");
    // Links are sold in bits, so of a link only a capital B means bytes.
    private static final Pattern LINK_BITS = Pattern.compile("([kmgtKMGT])(?:b(?:/s|e)?)?");
    private static final String PREFIXES = "KMGTPE";
    private static final Map<String, Double> TIMES =
            Map.of("ms", 1e-3, "s", 1.0, "min", 60.0, "h", 3600.0, "d", 86400.0);
    private static final Map<String, Double> MULTIPLES = Map.of("k", 1e3, "m", 1e6, "b", 1e9, "t", 1e12);
    private static final int LONGEST_TEXT = 60;

    private final String expected;
    private final double least;
    private final double most;

    QuantityUnit(String expected, double least, double most) {
        this.expected = expected;
        this.least = least;
        this.most = most;
    }

    /** Reads on from "must be". */
    public String expected() {
        return expected;
    }

    double least() {
        return least;
    }

    double most() {
        return most;
    }

    /** A bare number is in the base unit. */
    public OptionalDouble parse(String text) {
        Matcher parts = WRITTEN.matcher(text.strip());
        if (text.length() > LONGEST_TEXT || !parts.matches() || !parts.group(1).matches("-?\\.?\\d.*")) {
            return OptionalDouble.empty();
        }
        String suffix = parts.group(2);
        double value = Double.parseDouble(parts.group(1).replace(",", "")) * (suffix.isEmpty() ? 1 : scale(suffix));
        return Double.isFinite(value) && (this != COUNT || value == Math.rint(value))
                ? OptionalDouble.of(value)
                : OptionalDouble.empty();
    }

    /** To three figures. */
    public String format(double value) {
        return switch (this) {
            case BYTES -> scaled(value, " B", " KB", " MB", " GB", " TB", " PB", " EB");
            case BYTES_PER_SECOND -> BYTES.format(value) + "/s";
            case LINK_RATE ->
                scaled(8 * value, " b", " kb", " Mb", " Gb", " Tb", " Pb") + "/s (" + BYTES_PER_SECOND.format(value)
                        + ")";
            case SECONDS -> time(value);
            case SHARE -> value > 0 && value < 1e-4 ? "under 0.01%" : figures(value * 100, value < 0.1 ? 2 : 3) + "%";
            case COUNT -> value < 1e6 ? String.format(Locale.ROOT, "%,.0f", value) : NUMBER.format(value);
            case NUMBER -> value < 999_500 ? figures(value, 3) : scaled(value, "", "k", "M", "B", "T");
            case MONEY -> String.format(Locale.ROOT, value < 100 ? "%.2f" : "%,.0f", value);
        };
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    private double scale(String suffix) {
        return switch (this) {
            case BYTES -> size(suffix);
            case BYTES_PER_SECOND -> {
                Matcher bits = BITS.matcher(suffix);
                yield bits.matches()
                        ? size(requireNonNullElse(bits.group(1), bits.group(2))) / 8
                        : size(suffix.replaceFirst("/s$", ""));
            }
            case LINK_RATE -> {
                Matcher bits = LINK_BITS.matcher(suffix);
                yield bits.matches() ? size(bits.group(1)) / 8 : BYTES_PER_SECOND.scale(suffix);
            }
            case SECONDS -> TIMES.getOrDefault(suffix, Double.NaN);
            case SHARE -> suffix.equals("%") ? 0.01 : Double.NaN;
            case COUNT, NUMBER, MONEY -> MULTIPLES.getOrDefault(suffix.toLowerCase(Locale.ROOT), Double.NaN);
        };
    }

    private static double size(String suffix) {
        Matcher parts = SIZE.matcher(suffix.toUpperCase(Locale.ROOT));
        if (!parts.matches()) {
            return Double.NaN;
        }
        return parts.group(1) == null
                ? 1
                : Math.pow(parts.group(2).isEmpty() ? 1000 : 1024, PREFIXES.indexOf(parts.group(1)) + 1);
    }

    private static String scaled(double value, String... suffixes) {
        double rest = value;
        int step = 0;
        while (rest >= 999.5 && step < suffixes.length - 1) {
            rest /= 1000;
            step++;
        }
        return figures(rest, 3) + suffixes[step];
    }

    private static String time(double seconds) {
        if (seconds > 0 && seconds < 0.1) {
            return figures(seconds * 1000, 3) + " ms";
        }
        if (seconds < 120) {
            return figures(seconds, 3) + " s";
        }
        if (seconds < 7200) {
            return figures(seconds / 60, 3) + " min";
        }
        return seconds < 172_800 ? figures(seconds / 3600, 3) + " h" : figures(seconds / 86_400, 3) + " d";
    }

    private static String figures(double value, int count) {
        BigDecimal rounded = new BigDecimal(value, new MathContext(count, RoundingMode.HALF_UP)).stripTrailingZeros();
        return String.format(Locale.ROOT, "%,." + Math.max(0, rounded.scale()) + "f", rounded);
    }
}
