package dev.tadka.diet.lexicon;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gathers the first mistake of each line while the files load. */
final class Faults {
    private static final int MOST_LISTED = 100;

    private final Map<LexiconLine, LexiconFault> found = new HashMap<>();

    void add(LexiconFault fault) {
        found.putIfAbsent(new LexiconLine(fault.file(), fault.line()), fault);
    }

    /** Runs one step of loading, and keeps its mistake if it has one. */
    void tolerating(Runnable step) {
        try {
            step.run();
        } catch (BadLexicon e) {
            add(e.fault());
        }
    }

    /** Whether its own line is at fault, or the heading that it stands under. */
    boolean spoil(Definition definition) {
        return found.containsKey(definition.place()) || found.containsKey(definition.heading());
    }

    int count() {
        return found.size();
    }

    List<LexiconFault> inOrder() {
        return found.values().stream()
                .sorted(Comparator.comparing(LexiconFault::file).thenComparingInt(LexiconFault::line))
                .limit(MOST_LISTED)
                .toList();
    }
}
