package dev.tadka.ingestion.passes;

import static java.util.Objects.requireNonNull;

import dev.tadka.diet.Diet;
import dev.tadka.ingestion.dedup.Deduplicator;
import dev.tadka.ingestion.dedup.Repeats;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The third pass: the tagged recipes are parted into those that are kept and those that repeat a kept one. */
public final class DeduplicatePass {
    public static final int MAX_UNKNOWN_KINDS = 200_000;

    private final double threshold;

    public DeduplicatePass(double threshold) {
        this.threshold = threshold;
    }

    /** {@code diets} counts the kept recipes. */
    public record Counts(long kept, long duplicates, Map<String, Long> diets, long unknownIngredients) {}

    /** Writes the kept recipes, the duplicates and the unknown ingredients to {@code folder}. */
    public Counts run(Path tagged, Path folder, Progress progress) throws IOException {
        return run(tagged, folder, progress, _ -> {});
    }

    /** @param whenFound is told which rows are the duplicates */
    public Counts run(Path tagged, Path folder, Progress progress, Consumer<Repeats> whenFound) throws IOException {
        Rows rows = new Rows();
        Map<String, Integer> groups = new HashMap<>();
        Repeats repeats;
        try (var deduplicator =
                new Deduplicator(threshold, tagged.toAbsolutePath().resolveSibling(""))) {
            ParallelRows.map(tagged, TaggedRecipe.class, Compared::new, (row, compared) -> {
                int group = groups.computeIfAbsent(compared.group(), _ -> groups.size());
                deduplicator.add(compared.words(), group, compared.recipe().rank());
                rows.add(compared.recipe());
                // This pass reads the file twice, so each reading is half of its progress.
                progress.reached(row / 2);
            });
            repeats = deduplicator.finish();
        }
        whenFound.accept(repeats);
        try (var lines = new ByteLines(tagged);
                var parted = new PartedRecipes(folder)) {
            for (int row = 0; row < repeats.rows(); row++) {
                byte[] line = requireNonNull(lines.next());
                if (repeats.isRepeat(row)) {
                    parted.setAside(line, rows.ids.get(repeats.originalOf(row)));
                } else {
                    parted.keep(line, rows.diets.get(row).wireName(), rows.withUnknown.get(row));
                }
                progress.reached((repeats.rows() + row + 1) / 2);
            }
            return parted.counts();
        }
    }

    private record Compared(TaggedRecipe recipe, List<String> words, String group) {
        Compared(TaggedRecipe recipe) {
            this(recipe, recipe.words(), recipe.group());
        }
    }

    /** The little that is remembered of each row between the two readings. */
    private static final class Rows {
        final List<String> ids = new ArrayList<>();
        final List<Diet> diets = new ArrayList<>();
        final BitSet withUnknown = new BitSet();

        void add(TaggedRecipe recipe) {
            withUnknown.set(ids.size(), !recipe.unknown().isEmpty());
            ids.add(recipe.id());
            diets.add(Diet.fromWireName(recipe.diet()).orElseThrow());
        }
    }
}
