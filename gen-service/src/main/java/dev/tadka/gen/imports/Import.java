package dev.tadka.gen.imports;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An import whose files have been found. Its JSON goes into the input key, so changed files make a new dataset.
 *
 * @param origin {@code import} or {@code feedback}, as its rows are marked
 * @param source what the card calls it
 */
public record Import(
        String origin,
        String source,
        @Nullable String license,
        String sha256,
        @JsonIgnore List<Path> files) {}
