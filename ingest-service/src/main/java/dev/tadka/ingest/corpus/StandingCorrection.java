package dev.tadka.ingest.corpus;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.ingest.Correction;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.household.FoodTags;
import dev.tadka.diet.Allergen;
import dev.tadka.diet.Diet;
import dev.tadka.ingestion.passes.CorpusFiles;
import dev.tadka.ingestion.passes.ParallelRows;
import dev.tadka.system.Sha256;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A correction, with what is needed to find its recipe in a later corpus and to tell what the operator knew.
 *
 * @param file the name of the recipe's file, without its folders
 * @param ingredients a hash of the recipe's ingredients
 * @param duplicates the ids of those that followed the recipe when it was corrected
 * @param overruledDiets the diets that the recipe had when it was corrected; likewise {@code overruledAllergens}
 */
record StandingCorrection(
        Correction correction,
        String title,
        String file,
        String ingredients,
        List<String> duplicates,
        List<String> overruledDiets,
        List<String> overruledAllergens) {

    /** The corrections as they were made to this corpus. One that names no recipe of it is passed over. */
    static List<StandingCorrection> madeTo(Artifact corpus, List<Correction> corrections) throws IOException {
        Map<String, CorpusRecipe> recipes = new HashMap<>();
        Map<String, List<String>> duplicates = new HashMap<>();
        corrections.forEach(correction -> duplicates.put(correction.recipeId(), new ArrayList<>()));
        for (String name : CorpusFiles.allRecipes(corpus.hashes().keySet())) {
            ParallelRows.map(corpus.file(name), CorpusRecipe.class, recipe -> recipe, (_, recipe) -> {
                List<String> followers = duplicates.get(recipe.duplicateOf());
                if (duplicates.containsKey(recipe.id())) {
                    recipes.put(recipe.id(), recipe);
                } else if (followers != null) {
                    followers.add(recipe.id());
                }
            });
        }
        List<StandingCorrection> made = new ArrayList<>();
        for (Correction correction : corrections) {
            CorpusRecipe recipe = recipes.get(correction.recipeId());
            if (recipe != null) {
                made.add(new StandingCorrection(
                        correction,
                        recipe.title(),
                        fileOf(recipe),
                        ingredientsOf(recipe),
                        duplicates.getOrDefault(recipe.id(), List.of()),
                        List.of(recipe.diet()),
                        recipe.allergens()));
            }
        }
        return made;
    }

    String recipeId() {
        return correction.recipeId();
    }

    boolean hasIngredientsOf(CorpusRecipe recipe) {
        return ingredients.equals(ingredientsOf(recipe));
    }

    boolean hasFileOf(CorpusRecipe recipe) {
        return file.equals(fileOf(recipe));
    }

    /** What a later correction leaves out stays as the earlier one had it. */
    StandingCorrection after(StandingCorrection earlier) {
        Correction both = new Correction(
                recipeId(),
                correction.diet() == null ? earlier.correction.diet() : correction.diet(),
                correction.allergens() == null ? earlier.correction.allergens() : correction.allergens(),
                correction.reason());
        return new StandingCorrection(
                both,
                title,
                file,
                ingredients,
                union(duplicates, earlier.duplicates),
                union(overruledDiets, earlier.overruledDiets),
                union(overruledAllergens, earlier.overruledAllergens));
    }

    /**
     * The lexicon's evidence stays, behind the reason for overruling it. A correction never hides a finding that is
     * newer than itself, such as an allergen in a note.
     *
     * @param changed whether the ingredients differ from those that the operator saw, so that nothing can be cleared
     */
    CorpusRecipe applyTo(CorpusRecipe recipe, boolean changed) {
        return recipe.corrected(
                diet(recipe.diet(), changed), allergens(recipe.allergens(), changed), correction.reason());
    }

    private String diet(String found, boolean changed) {
        if (correction.diet() == null) {
            return found;
        }
        String corrected = correction.diet().wireName();
        boolean newFinding = changed || !(overruledDiets.contains(found) || found.equals(Diet.UNCERTAIN.wireName()));
        return newFinding && FoodTags.isStricter(found, corrected) ? found : corrected;
    }

    private List<String> allergens(List<String> found, boolean changed) {
        List<Allergen> corrected = correction.allergens();
        if (corrected == null) {
            return found;
        }
        return Stream.of(Allergen.values())
                .filter(allergen -> corrected.contains(allergen)
                        || (found.contains(allergen.wireName())
                                && (changed || !overruledAllergens.contains(allergen.wireName()))))
                .map(Allergen::wireName)
                .toList();
    }

    private static String fileOf(CorpusRecipe recipe) {
        return recipe.source().file().substring(recipe.source().file().lastIndexOf('/') + 1);
    }

    private static String ingredientsOf(CorpusRecipe recipe) {
        return Sha256.of(String.join("\n", recipe.ingredients()));
    }

    private static List<String> union(List<String> one, List<String> other) {
        return Stream.concat(one.stream(), other.stream()).distinct().sorted().toList();
    }
}
