package dev.tadka.gen.plan;

import dev.tadka.cookbook.Answer;
import java.util.List;
import java.util.stream.Stream;

/**
 * A corpus recipe that rows can be grounded in.
 *
 * @param cuisine empty when neither its tags nor its title name one
 * @param kind curry, soup and so on, or just "dish"
 */
public record SourceDish(
        String id, Answer recipe, String diet, List<String> allergens, String cuisine, boolean regional, String kind) {
    /** Its ingredient lines, and its allergen tags, which know of what the household has corrected and its notes say. */
    List<String> contents() {
        return Stream.concat(recipe.ingredients().stream(), allergens.stream()).toList();
    }

    boolean isVegan() {
        return diet.equals("vegan");
    }

    boolean isVegetarian() {
        return diet.equals("vegetarian");
    }

    boolean hasMeatOrFish() {
        return diet.equals("non_vegetarian");
    }

    boolean hasAnimalProducts() {
        return isVegetarian() || hasMeatOrFish();
    }
}
