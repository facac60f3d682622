package dev.tadka.ingestion.read;

import org.jspecify.annotations.Nullable;

/**
 * Where a recipe or an article came from, and what the source says about its rights.
 *
 * @param file the path below the folder that was read, with {@code /} between folders and {@code !/} after an archive
 * @param place where in the file, in words for its owner: "line 12", "row 3", "record 7", "page 40"
 */
public record RecipeOrigin(
        String file,
        String place,
        Format format,
        @Nullable String url,
        @Nullable String license,
        @Nullable String attribution) {}
