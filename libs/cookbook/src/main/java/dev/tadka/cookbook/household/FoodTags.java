package dev.tadka.cookbook.household;

import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.diet.Allergen;
import dev.tadka.diet.Diet;
import java.util.List;
import java.util.stream.Stream;

/** A recipe's diet and allergens, by their wire names. */
public record FoodTags(String diet, List<String> allergens) {
    /** They rule nothing out. */
    public static final FoodTags NONE = new FoodTags(Diet.VEGAN.wireName(), List.of());

    private static final List<String> FEWEST_EATERS_LAST = Stream.of(
                    Diet.VEGAN, Diet.VEGETARIAN, Diet.UNCERTAIN, Diet.NON_VEGETARIAN)
            .map(Diet::wireName)
            .toList();

    public FoodTags {
        allergens = Stream.of(Allergen.values())
                .map(Allergen::wireName)
                .filter(allergens::contains)
                .toList();
    }

    public static FoodTags of(CorpusRecipe recipe) {
        return new FoodTags(recipe.diet(), recipe.allergens());
    }

    public static boolean isStricter(String diet, String than) {
        return FEWEST_EATERS_LAST.indexOf(diet) > FEWEST_EATERS_LAST.indexOf(than);
    }

    /** All that either rules out. */
    public FoodTags plus(FoodTags other) {
        return new FoodTags(
                isStricter(other.diet, diet) ? other.diet : diet,
                Stream.concat(allergens.stream(), other.allergens.stream()).toList());
    }

    /** What these rule out and the others do not. */
    public FoodTags beyond(FoodTags others) {
        return new FoodTags(
                isStricter(diet, others.diet) ? diet : NONE.diet,
                allergens.stream()
                        .filter(each -> !others.allergens.contains(each))
                        .toList());
    }
}
