package dev.tadka.diet.reading;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Kind;
import org.jspecify.annotations.Nullable;

/**
 * A word, a mark, or the whole name of a food.
 *
 * @param word lower case, without apostrophes
 * @param ingredient null unless it is a food that the lexicon knows
 * @param hyphenated whether a hyphen joins it to the token before
 */
public record Token(
        String word,
        int start,
        int end,
        Type type,
        @Nullable Ingredient ingredient,
        boolean hyphenated) {
    public enum Type {
        /** Any other word, or an emoji. */
        WORD,
        NUMBER,
        MARK,
        FOOD,
        /** In a request, a word that the lexicon does not know, and that may be the name of a food. */
        STRANGE
    }

    public boolean isFood() {
        return type == Type.FOOD;
    }

    public boolean isDish() {
        return ingredient != null && ingredient.kind() == Kind.DISH;
    }

    public boolean isStrange() {
        return type == Type.STRANGE;
    }

    public boolean isMark() {
        return type == Type.MARK;
    }

    public boolean is(String other) {
        return word.equals(other);
    }

    /** Whether it is a full stop or the like. The places before and after a text count as one. */
    public boolean endsSentence() {
        return isMark() && is(".");
    }

    /** The last word of a name: "milk" for "coconut milk". */
    public String head() {
        return word.substring(Math.max(word.lastIndexOf(' '), word.lastIndexOf('-')) + 1);
    }
}
