package dev.tadka.gen.rows;

import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import dev.tadka.cookbook.Answer;
import dev.tadka.diet.reading.Wording;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares texts by their sets of words, so that case, order, plurals, amounts and punctuation make no difference. */
public final class Fingerprints {
    private static final Hasher64 HASHER = Hashing.komihash5_0();

    private Fingerprints() {}

    /** Equal for requests that have the same words and numbers. */
    public static long ofWords(String request) {
        return HASHER.hashCharsToLong(words(request, true).collect(Collectors.joining(" ")));
    }

    /** Equal for dishes of the same name, which must not be split between training and testing. */
    public static String group(String title) {
        return words(title, true).collect(Collectors.joining(" "));
    }

    /** Sorted hashes of a recipe's title and ingredient words. */
    static long[] ofRecipe(Answer recipe) {
        return hashes(recipe.title() + " " + String.join(" ", recipe.ingredients()));
    }

    /** As {@link #ofRecipe} for a recipe, and of all the words of any other answer. */
    static long[] ofAnswer(String answer) {
        Answer recipe = Answer.parse(answer);
        return recipe.complete() ? ofRecipe(recipe) : hashes(answer);
    }

    private static long[] hashes(String text) {
        return words(text, false).mapToLong(HASHER::hashCharsToLong).sorted().toArray();
    }

    private static Stream<String> words(String text, boolean withNumbers) {
        return (withNumbers ? Wording.stems(text) : Wording.stemsWithoutNumbers(text))
                .stream().distinct().sorted();
    }
}
