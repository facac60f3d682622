package dev.tadka.diet.tagging;

import dev.tadka.diet.lexicon.FoodOrigin;
import java.util.Set;

/** What a food's origins mean for a diet. */
final class Origins {
    private Origins() {}

    static boolean isFlesh(Set<FoodOrigin> origins) {
        return origins.contains(FoodOrigin.MEAT) || origins.contains(FoodOrigin.SEAFOOD);
    }

    static boolean isAnimal(Set<FoodOrigin> origins) {
        return !origins.isEmpty() && !origins.stream().allMatch(FoodOrigin::isVegan);
    }
}
