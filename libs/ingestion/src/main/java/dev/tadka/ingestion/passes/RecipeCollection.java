package dev.tadka.ingestion.passes;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A file or folder to read, with the licence and credit for those of its recipes that state none of their own.
 *
 * @param keys for each file, by its path below the folder, a hash of all that decides its rows; empty if none is known
 */
public record RecipeCollection(
        Path path, @Nullable String license, @Nullable String attribution, Map<String, String> keys) {
    public RecipeCollection(Path path, @Nullable String license, @Nullable String attribution) {
        this(path, license, attribution, Map.of());
    }
}
