package dev.tadka.cookbook.sense;

import dev.tadka.diet.reading.CueFile;
import dev.tadka.diet.reading.Cues;

/** The sets of cues in {@code words.txt}, by which a recipe's lines are read. */
final class SenseCues {
    private static final CueFile FILE = CueFile.read(SenseCues.class, "words.txt");

    static final Cues PART = get("part");

    private SenseCues() {}

    static Cues get(String name) {
        return FILE.get(name);
    }
}
