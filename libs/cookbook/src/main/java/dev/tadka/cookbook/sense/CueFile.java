package dev.tadka.cookbook.sense;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.DataBlock;
import java.util.Map;

/** The named sets of cues in one of this package's data files. */
record CueFile(Map<String, Cues> sets) {
    static CueFile read(String file) {
        return new CueFile(DataBlock.in(CueFile.class, file).stream()
                .collect(toMap(DataBlock::heading, block -> Cues.of(block.lines()))));
    }

    Cues get(String name) {
        return requireNonNull(sets.get(name), name);
    }
}
