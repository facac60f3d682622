package dev.tadka.gen.plan;

import dev.tadka.cookbook.Answer;

/**
 * A corpus recipe that rows can be grounded in.
 *
 * @param cuisine empty when neither its tags nor its title name one
 * @param kind curry, soup and so on, or just "dish"
 */
public record Dish(String id, Answer recipe, String diet, String cuisine, boolean regional, String kind) {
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
