package dev.tadka.ingestion.passes;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.cookbook.UnknownIngredient;
import dev.tadka.diet.Diet;
import dev.tadka.ingestion.dedup.Deduplicator;
import dev.tadka.ingestion.dedup.RecipeWords;
import dev.tadka.ingestion.dedup.Repeats;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The third pass: the tagged recipes are parted into those that are kept and those that repeat a kept one. */
public final class DeduplicatePass {
    static final int MAX_UNKNOWN_KINDS = 200_000;

    private final double threshold;

    public DeduplicatePass(double threshold) {
        this.threshold = threshold;
    }

    /** {@code diets} counts the kept recipes. */
    public record Counts(long kept, long duplicates, Map<String, Long> diets, long unknownIngredients) {}

    /** Writes the kept recipes, the duplicates and the unknown ingredients to {@code folder}. */
    public Counts run(Path tagged, Path folder, Progress progress) throws IOException {
        Rows rows = new Rows();
        Map<Tags, Integer> groups = new HashMap<>();
        Repeats repeats;
        try (var deduplicator =
                new Deduplicator(threshold, tagged.toAbsolutePath().resolveSibling(""))) {
            ParallelRows.map(tagged, Text.class, Compared::of, (row, recipe) -> {
                int group = groups.computeIfAbsent(recipe.tags(), _ -> groups.size());
                deduplicator.add(recipe.words(), group, recipe.rank());
                rows.add(recipe);
                // This pass reads the file twice, so each reading is half of its progress.
                progress.reached(row / 2);
            });
            repeats = deduplicator.finish();
        }
        return part(tagged, rows, repeats, folder, progress);
    }

    private static Counts part(Path tagged, Rows rows, Repeats repeats, Path folder, Progress progress)
            throws IOException {
        UnknownTally unknown = new UnknownTally(MAX_UNKNOWN_KINDS);
        Map<String, Long> diets = new LinkedHashMap<>();
        for (Diet diet : Diet.values()) {
            diets.put(diet.wireName(), 0L);
        }
        try (BufferedReader lines = Files.newBufferedReader(tagged);
                Writer kept = Files.newBufferedWriter(folder.resolve(CorpusFiles.RECIPES));
                JsonLines.Writer<CorpusRecipe> duplicates = JsonLines.writer(folder.resolve(CorpusFiles.DUPLICATES))) {
            for (int row = 0; row < repeats.rows(); row++) {
                String line = lines.readLine();
                if (repeats.isRepeat(row)) {
                    String keptId = rows.ids.get(repeats.originalOf(row));
                    duplicates.write(
                            ParallelRows.parse(line, CorpusRecipe.class).asDuplicateOf(keptId));
                } else {
                    kept.append(line).append('\n');
                    diets.merge(rows.diets.get(row).wireName(), 1L, Long::sum);
                    if (rows.withUnknown.get(row)) {
                        Text recipe = ParallelRows.parse(line, Text.class);
                        recipe.unknown().forEach(ingredient -> unknown.add(ingredient, recipe.id()));
                    }
                }
                progress.reached((repeats.rows() + row + 1) / 2);
            }
        }
        List<UnknownIngredient> ranked = unknown.mostFrequentFirst();
        JsonLines.writeAll(folder.resolve(CorpusFiles.UNKNOWN), ranked);
        int duplicates = repeats.count();
        return new Counts(repeats.rows() - duplicates, duplicates, diets, ranked.size());
    }

    /** The fields of a {@link CorpusRecipe} that this pass needs. The parser skips the rest unread. */
    @JsonIgnoreProperties(ignoreUnknown = true)
    record Text(
            String id,
            String title,
            List<String> ingredients,
            List<String> steps,
            String diet,
            List<String> allergens,
            List<String> unknown,
            @Nullable RecipeDetails details) {}

    /** Recipes merge only when these are equal: poha with peanuts is not poha without. */
    private record Tags(Diet diet, Set<String> allergens) {}

    private record Compared(String id, List<String> words, Tags tags, long rank, boolean hasUnknown) {
        static Compared of(Text recipe) {
            // A copy without steps ranks behind every copy that has them, and likewise one without notes.
            boolean hasNotes =
                    recipe.details() != null && !recipe.details().notes().isEmpty();
            long rank = (RecipeIds.contentHash(recipe.id()) >>> 2) | (hasNotes ? 0 : 1L << 62);
            return new Compared(
                    recipe.id(),
                    RecipeWords.of(recipe.title(), recipe.ingredients(), recipe.steps()),
                    new Tags(Diet.fromWireName(recipe.diet()).orElseThrow(), Set.copyOf(recipe.allergens())),
                    recipe.steps().isEmpty() ? rank : rank | Long.MIN_VALUE,
                    !recipe.unknown().isEmpty());
        }
    }

    /** The little that is remembered of each row between the two readings. */
    private static final class Rows {
        final List<String> ids = new ArrayList<>();
        final List<Diet> diets = new ArrayList<>();
        final BitSet withUnknown = new BitSet();

        void add(Compared recipe) {
            withUnknown.set(ids.size(), recipe.hasUnknown());
            ids.add(recipe.id());
            diets.add(recipe.tags().diet());
        }
    }
}
