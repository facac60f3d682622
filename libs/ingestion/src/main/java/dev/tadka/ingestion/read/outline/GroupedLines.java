package dev.tadka.ingestion.read.outline;

import dev.tadka.ingestion.read.recipe.Lines;
import java.util.ArrayList;
import java.util.List;

/** The ingredients or the steps of a document, with the heading of each group marked among them. */
final class GroupedLines {
    private final List<String> lines = new ArrayList<>();
    private String heading = "";
    private boolean empty = true;

    void add(String group, List<String> more) {
        if (!more.isEmpty() && !group.isEmpty() && !group.equals(heading)) {
            lines.add(Lines.heading(group));
            heading = group;
        }
        lines.addAll(more);
        empty = empty && more.stream().allMatch(Lines::isMarkedHeading);
    }

    /** The heading of the last group. */
    String heading() {
        return heading;
    }

    boolean isEmpty() {
        return empty;
    }

    List<String> lines() {
        return lines;
    }
}
