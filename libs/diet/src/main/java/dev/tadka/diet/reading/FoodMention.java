package dev.tadka.diet.reading;

import dev.tadka.diet.lexicon.Ingredient;
import org.jspecify.annotations.Nullable;

/**
 * A place where a text names a food, and why.
 *
 * @param index its place among the text's tokens
 * @param words as written, in lower case
 * @param ingredient null for a name that the lexicon lacks
 * @param rule the name of the rule that gave it its role
 */
public record FoodMention(int index, String words, @Nullable Ingredient ingredient, FoodRole role, String rule) {
    public FoodMention as(FoodRole other, String byRule) {
        return new FoodMention(index, words, ingredient, other, byRule);
    }
}
