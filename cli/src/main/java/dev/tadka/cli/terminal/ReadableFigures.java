package dev.tadka.cli.terminal;

import java.time.Clock;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/** Figures for people. */
public final class ReadableFigures {

    private static final List<String> BYTE_UNITS = List.of("B", "KiB", "MiB", "GiB", "TiB");

    private ReadableFigures() {}

    /** To the minute, in the clock's zone. */
    public static String time(Instant instant, Clock clock) {
        return DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT).format(instant.atZone(clock.getZone()));
    }

    public static String bytes(long bytes) {
        int unit = Math.min(BYTE_UNITS.size() - 1, (63 - Long.numberOfLeadingZeros(bytes | 1)) / 10);
        return String.format(
                Locale.ROOT, unit == 0 ? "%.0f %s" : "%.1f %s", bytes / Math.pow(1024, unit), BYTE_UNITS.get(unit));
    }
}
