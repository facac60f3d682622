package dev.tadka.cookbook.adapt;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.Token;
import dev.tadka.diet.reading.Wording;

/** The few classes of food that the grammar of a step depends on. */
final class FoodClasses {
    private static final Cues PRODUCT = CueSets.named("product");

    private FoodClasses() {}

    /** Whether it is a kind of any of these families. Chicken stock is a stock, but does not count as chicken. */
    static boolean isAny(Ingredient food, String... families) {
        for (String family : families) {
            if (food.isANamed(family) && (!isProduct(food.name()) || isProduct(family))) {
                return true;
            }
        }
        return false;
    }

    static boolean isAny(Token token, String... families) {
        Ingredient food = token.ingredient();
        return food != null && isAny(food, families);
    }

    static boolean isProduct(String name) {
        return PRODUCT.startAt(Wording.plain(name.substring(name.lastIndexOf(' ') + 1)), 0);
    }

    static boolean isFat(Token token) {
        return isAny(token, "oil", "ghee", "butter", "margarine", "lard");
    }

    /** It is done in a minute, and would burn in ten. */
    static boolean isQuick(Token token) {
        Ingredient food = token.ingredient();
        return isFat(token)
                || isAny(token, "spice", "herb", "garlic", "chilli", "salt", "sugar", "seed", "nut")
                || (food != null && (food.holdsNamed("ginger") || food.isANamed("tomato paste")));
    }

    /** It is not safe, or not edible, until it has had its time on the heat. */
    static boolean needsItsTime(Token token) {
        return isAny(token, "meat", "seafood", "egg", "rice", "potato", "pasta");
    }
}
