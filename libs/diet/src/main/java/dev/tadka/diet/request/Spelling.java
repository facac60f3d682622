package dev.tadka.diet.request;

import dev.tadka.diet.lexicon.Lexicon;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Guesses the food behind a slip of the thumb, because "no cocnut" must still keep coconut out. */
final class Spelling {
    /** Shorter words have too many neighbours for a guess to be safe. */
    private static final int SHORTEST = 6;

    private Spelling() {}

    static Optional<String> correct(String word, Lexicon lexicon) {
        if (word.length() < SHORTEST) {
            return Optional.empty();
        }
        List<String> forms = word.endsWith("s") ? List.of(word, word.substring(0, word.length() - 1)) : List.of(word);
        return lexicon.ingredients().stream()
                .flatMap(food -> Stream.concat(Stream.of(food.name()), food.synonyms().stream()))
                .filter(name -> forms.stream().anyMatch(form -> oneSlipApart(form, name)))
                .findFirst();
    }

    /** One letter added, lost, changed, or swapped with its neighbour, after the first. */
    private static boolean oneSlipApart(String typed, String name) {
        int shorter = Math.min(typed.length(), name.length());
        int same = 0;
        while (same < shorter && typed.charAt(same) == name.charAt(same)) {
            same++;
        }
        if (same == 0 || Math.abs(typed.length() - name.length()) > 1) {
            return false;
        }
        if (same == shorter) {
            return true;
        }
        String left = typed.substring(same);
        String right = name.substring(same);
        boolean swapped = left.length() > 1 && right.equals("" + left.charAt(1) + left.charAt(0) + left.substring(2));
        return swapped
                || left.substring(1).equals(right)
                || left.equals(right.substring(1))
                || left.substring(1).equals(right.substring(1));
    }
}
