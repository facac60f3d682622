package dev.tadka.ingestion.passes;

import static java.util.Objects.requireNonNull;

import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.UnknownIngredient;
import dev.tadka.cookbook.household.CookbookChange;
import dev.tadka.cookbook.household.RecipeTagger;
import dev.tadka.diet.Diet;
import dev.tadka.diet.lexicon.Lexicon;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Lays the household's changes over a finished corpus. Nothing is de-duplicated, so the result is the cookbook that
 * she sees: she may keep two versions of a dish.
 */
public final class CookbookPass {

    private final RecipeTagger tagger;
    private final Map<String, CookbookChange> changes = new LinkedHashMap<>();

    private final Map<String, CorpusRecipe> correctedByOperator;

    /** @param correctedByOperator her recipes with the tags that the operator gave them, by id */
    public CookbookPass(Lexicon lexicon, List<CookbookChange> changes, Map<String, CorpusRecipe> correctedByOperator) {
        this.correctedByOperator = correctedByOperator;
        this.tagger = new RecipeTagger(lexicon);
        changes.forEach(change -> this.changes.put(change.recipe().id(), change));
    }

    public record Counts(DeduplicatePass.Counts parted, long corrected) {}

    /** Writes the kept recipes, the duplicates and the unknown ingredients to {@code folder}. */
    public Counts run(List<Path> recipeFiles, Path folder, Progress progress) throws IOException {
        Map<String, CorpusRecipe> under = new HashMap<>();
        Map<List<String>, List<CorpusRecipe>> namesakes = new LinkedHashMap<>();
        changes.values().forEach(change -> namesakes.put(titleAndFile(change.recipe()), new ArrayList<>()));
        Map<String, Long> diets = new LinkedHashMap<>();
        Stream.of(Diet.values()).forEach(diet -> diets.put(diet.wireName(), 0L));
        var unknown = new UnknownTally(DeduplicatePass.MAX_UNKNOWN_KINDS);
        var corrected = new AtomicLong();
        try (JsonLines.Writer<CorpusRecipe> kept = JsonLines.writer(folder.resolve(CorpusFiles.RECIPES));
                JsonLines.Writer<CorpusRecipe> duplicates = JsonLines.writer(folder.resolve(CorpusFiles.DUPLICATES))) {
            Consumer<CorpusRecipe> write = recipe -> {
                corrected.addAndGet(recipe.isCorrected() ? 1 : 0);
                if (recipe.duplicateOf() != null) {
                    duplicates.write(recipe);
                    return;
                }
                kept.write(recipe);
                diets.merge(recipe.diet(), 1L, Long::sum);
                recipe.unknown().forEach(ingredient -> unknown.add(ingredient, recipe.id()));
            };
            for (Path file : recipeFiles) {
                ParallelRows.map(file, CorpusRecipe.class, recipe -> recipe, (_, recipe) -> {
                    // A copy of a recipe that she changed would come back when the corpus is next de-duplicated.
                    if (changes.containsKey(recipe.id())) {
                        under.put(recipe.id(), recipe);
                    } else if (recipe.duplicateOf() == null && namesakes.containsKey(titleAndFile(recipe))) {
                        requireNonNull(namesakes.get(titleAndFile(recipe))).add(recipe);
                    } else if (!changes.containsKey(recipe.duplicateOf())) {
                        write.accept(recipe);
                    }
                    progress.reached(kept.count() + duplicates.count());
                });
            }
            changes.values().stream()
                    .filter(change -> !under.containsKey(change.recipe().id()))
                    .forEach(change -> carryOver(change, requireNonNull(namesakes.get(titleAndFile(change.recipe())))));
            namesakes.values().forEach(recipes -> recipes.forEach(write));
            under.putAll(correctedByOperator);
            changes.values().stream()
                    .filter(change -> !change.removed())
                    .map(change ->
                            change.tagged(tagger, under.get(change.recipe().id())))
                    .forEach(write);
            List<UnknownIngredient> ranked = unknown.mostFrequentFirst();
            JsonLines.writeAll(folder.resolve(CorpusFiles.UNKNOWN), ranked);
            return new Counts(
                    new DeduplicatePass.Counts(kept.count(), duplicates.count(), diets, ranked.size()),
                    corrected.get());
        }
    }

    /**
     * A recipe gets a new id when its source file is edited. Her warnings then hold for all of its title in that file,
     * and her removal holds where there is only one, so that it cannot be another that goes.
     */
    private static void carryOver(CookbookChange change, List<CorpusRecipe> namesakes) {
        namesakes.replaceAll(
                recipe -> RecipeTagger.warned(recipe, change.correction().added()));
        if (change.removed() && namesakes.size() == 1) {
            namesakes.clear();
        }
    }

    private static List<String> titleAndFile(CorpusRecipe recipe) {
        String file = recipe.source().file();
        return List.of(recipe.title(), file.substring(file.lastIndexOf('/') + 1));
    }
}
