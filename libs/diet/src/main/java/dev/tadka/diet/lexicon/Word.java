package dev.tadka.diet.lexicon;

import java.util.List;

/**
 * A word or number of a text.
 *
 * @param stem what words are compared by: lower case, without accents, apostrophes or plural ending. It need not be a
 *     real word: "cookie" and "cookies" are both {@code cooky}
 * @param plural whether the stem lost a plural "s"
 * @param gap what parts it from the word before
 */
public record Word(String stem, boolean plural, int start, int end, Gap gap) {

    /** What stands between two words, from the weakest break to the strongest. */
    public enum Gap {
        HYPHEN,
        SPACE,
        SLASH,
        COMMA,
        /** A closing bracket. */
        CLOSE,
        /** An opening bracket. */
        OPEN,
        /** The start of the text, a line or a sentence, a colon, or a dash. */
        STOP
    }

    /** The words of a text, in order. */
    public static List<Word> split(String text) {
        return Tokenizer.split(text);
    }

    /** Whether it can continue a phrase that the word before is part of. */
    public boolean joined() {
        return gap == Gap.HYPHEN || gap == Gap.SPACE;
    }

    public boolean isNumber() {
        return Tokenizer.isDigit(stem.charAt(0));
    }
}
