package dev.tadka.cookbook.adapt;

import dev.tadka.diet.reading.CueFile;
import dev.tadka.diet.reading.Cues;

/** The named sets of cues in this package's data files. */
final class CueSets {
    private static final CueFile FILES = CueFile.read(CueSets.class, "step-cues.txt", "change-cues.txt");

    private CueSets() {}

    static Cues named(String name) {
        return FILES.get(name);
    }
}
