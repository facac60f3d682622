package dev.tadka.ingestion.passes;

import dev.tadka.cookbook.JsonLines;
import dev.tadka.diet.Diet;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Writes the kept recipes, the duplicates and, when it is closed, the unknown ingredients into a folder. */
public final class PartedRecipes implements Closeable {
    private final Path folder;
    private final OutputStream kept;
    private final OutputStream duplicates;
    private final UnknownTally unknown = new UnknownTally(DeduplicatePass.MAX_UNKNOWN_KINDS);
    private final Map<String, Long> diets = new LinkedHashMap<>();
    private long duplicateCount;

    public PartedRecipes(Path folder) throws IOException {
        this.folder = folder;
        this.kept = new BufferedOutputStream(Files.newOutputStream(folder.resolve(CorpusFiles.RECIPES)), 1 << 16);
        this.duplicates =
                new BufferedOutputStream(Files.newOutputStream(folder.resolve(CorpusFiles.DUPLICATES)), 1 << 16);
        Stream.of(Diet.values()).forEach(diet -> diets.put(diet.wireName(), 0L));
    }

    public void keep(byte[] line, String diet, boolean hasUnknown) throws IOException {
        kept.write(line);
        diets.merge(diet, 1L, Long::sum);
        if (hasUnknown) {
            TaggedRecipe recipe = JsonLines.decode(line, TaggedRecipe.class);
            recipe.unknown().forEach(ingredient -> unknown.add(ingredient, recipe.id()));
        }
    }

    public void setAside(byte[] line, String keptId) throws IOException {
        duplicates.write(TaggedRecipe.asDuplicateOf(line, keptId));
        duplicateCount++;
    }

    public DeduplicatePass.Counts counts() {
        return new DeduplicatePass.Counts(
                diets.values().stream().mapToLong(Long::longValue).sum(), duplicateCount, diets, unknown.kinds());
    }

    @Override
    public void close() throws IOException {
        try (kept;
                duplicates) {
            JsonLines.writeAll(folder.resolve(CorpusFiles.UNKNOWN), unknown.mostFrequentFirst());
        }
    }
}
