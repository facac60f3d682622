package dev.tadka.diet.tagging;

import dev.tadka.diet.reading.CueFile;
import dev.tadka.diet.reading.Cues;

/** The sets of this package's {@code cues.txt}. */
final class TaggingCues {
    private static final CueFile FILE = CueFile.read(TaggingCues.class, "cues.txt");

    private TaggingCues() {}

    static Cues named(String name) {
        return FILE.get(name);
    }

    static boolean has(String name) {
        return FILE.sets().containsKey(name);
    }
}
