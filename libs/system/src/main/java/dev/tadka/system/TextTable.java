package dev.tadka.system;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.StringJoiner;

/** Columns of text for a terminal, padded to line up. */
public final class TextTable {
    private final List<List<String>> rows = new ArrayList<>();
    private final BitSet toTheRight = new BitSet();

    public TextTable(String... headings) {
        row(headings);
    }

    public void row(String... cells) {
        rows.add(List.of(cells));
    }

    public void alignRight(int column) {
        toTheRight.set(column);
    }

    @Override
    public String toString() {
        int[] widths = new int[rows.getFirst().size()];
        rows.forEach(row -> Arrays.setAll(
                widths, column -> Math.max(widths[column], row.get(column).length())));
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            StringJoiner line = new StringJoiner("  ");
            for (int column = 0; column < widths.length; column++) {
                String padding = " ".repeat(widths[column] - row.get(column).length());
                line.add(toTheRight.get(column) ? padding + row.get(column) : row.get(column) + padding);
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        return text.toString();
    }

    /** So that a source's own words stay text in a table of Markdown. */
    public static String markdownCell(String text) {
        return text.replaceAll("\\s+", " ").replaceAll("[\\\\|<>\\[\\]`*]", "\\\\$0");
    }
}
