package dev.tadka.ingestion.passes;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A file or folder to read, with the licence and credit for those of its recipes that state none of their own. */
public record RecipeCollection(
        Path path, @Nullable String license, @Nullable String attribution) {}
