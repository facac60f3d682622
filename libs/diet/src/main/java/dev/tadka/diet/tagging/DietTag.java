package dev.tadka.diet.tagging;

import dev.tadka.diet.Allergen;
import dev.tadka.diet.Diet;
import java.util.List;

/**
 * What a recipe's words say about it.
 *
 * @param allergens in the order of {@link Allergen}
 * @param evidence never empty; what decided the diet comes first
 * @param unknownIngredients in lower case, each once
 */
public record DietTag(Diet diet, List<Allergen> allergens, List<Evidence> evidence, List<String> unknownIngredients) {
    public DietTag {
        allergens = List.copyOf(allergens);
        evidence = List.copyOf(evidence);
        unknownIngredients = List.copyOf(unknownIngredients);
    }
}
