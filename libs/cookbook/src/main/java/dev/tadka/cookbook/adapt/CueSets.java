package dev.tadka.cookbook.adapt;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toUnmodifiableMap;

import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.DataBlock;
import java.util.Map;
import java.util.stream.Stream;

/** The named sets of cues in this package's data files. */
final class CueSets {
    private static final Map<String, Cues> SETS = Stream.of("step-cues.txt", "change-cues.txt")
            .flatMap(file -> DataBlock.in(CueSets.class, file).stream())
            .collect(toUnmodifiableMap(DataBlock::heading, block -> Cues.of(block.lines())));

    private CueSets() {}

    static Cues named(String name) {
        return requireNonNull(SETS.get(name), name);
    }
}
