package dev.tadka.diet.reading;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toUnmodifiableMap;

import java.util.Map;
import java.util.stream.Stream;

/** The named sets of cues in another package's data files. Their phrases may refer to the sets of {@link Cues#named}. */
public record CueFile(Map<String, Cues> sets) {
    public static CueFile read(Class<?> beside, String... files) {
        return new CueFile(Stream.of(files)
                .flatMap(file -> DataBlock.in(beside, file).stream())
                .collect(toUnmodifiableMap(DataBlock::heading, block -> Cues.of(block.lines()))));
    }

    public Cues get(String name) {
        return requireNonNull(sets.get(name), name);
    }
}
