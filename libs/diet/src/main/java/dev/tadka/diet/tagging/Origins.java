package dev.tadka.diet.tagging;

import dev.tadka.diet.lexicon.FoodOrigin;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** What a food's origins mean for a diet. */
final class Origins {
    private static final FoodOrigin[] NOT_VEGAN =
            Stream.of(FoodOrigin.values()).filter(origin -> !origin.isVegan()).toArray(FoodOrigin[]::new);

    private Origins() {}

    static boolean isFlesh(Set<FoodOrigin> origins) {
        return origins.contains(FoodOrigin.MEAT) || origins.contains(FoodOrigin.SEAFOOD);
    }

    static boolean isAnimal(Set<FoodOrigin> origins) {
        for (FoodOrigin origin : NOT_VEGAN) {
            if (origins.contains(origin)) {
                return true;
            }
        }
        return false;
    }

    static String describe(Set<FoodOrigin> origins) {
        var names = new StringJoiner(", ", "holds ", "");
        for (FoodOrigin origin : NOT_VEGAN) {
            if (origins.contains(origin)) {
                names.add(
                        origin == FoodOrigin.HONEY
                                ? "honey or the like"
                                : origin.name().toLowerCase(Locale.ROOT));
            }
        }
        return names.toString();
    }
}
