package dev.tadka.system;

import java.util.List;

/** The end of a log, which is where a program says why it stopped. */
public final class LastLines {

    private LastLines() {}

    public static String of(List<String> lines, int most) {
        return String.join("\n", lines.subList(Math.max(0, lines.size() - most), lines.size()));
    }
}
