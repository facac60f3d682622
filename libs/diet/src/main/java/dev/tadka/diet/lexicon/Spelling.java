package dev.tadka.diet.lexicon;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the known words that are one slip of the fingers away from what was typed. The first letter is trusted. */
public final class Spelling {
    private record LetterAndLength(char firstLetter, int length) {}

    /** Each word is filed under its own length and the two beside it. */
    private final Map<LetterAndLength, List<String>> candidates = new HashMap<>();

    public Spelling(Collection<String> known) {
        known.stream().sorted().forEach(word -> {
            for (int length = word.length() - 1; length <= word.length() + 1; length++) {
                candidates
                        .computeIfAbsent(new LetterAndLength(word.charAt(0), length), _ -> new ArrayList<>())
                        .add(word);
            }
        });
    }

    /** Those with one letter dropped, added, changed, or swapped with the next, in the order of the alphabet. */
    public List<String> near(String typed) {
        return candidates.getOrDefault(new LetterAndLength(typed.charAt(0), typed.length()), List.of()).stream()
                .filter(word -> oneSlipApart(typed, word))
                .toList();
    }

    private static boolean oneSlipApart(String one, String other) {
        int shorter = Math.min(one.length(), other.length());
        int before = 0;
        while (before < shorter && one.charAt(before) == other.charAt(before)) {
            before++;
        }
        int after = 0;
        while (after < shorter - before
                && one.charAt(one.length() - 1 - after) == other.charAt(other.length() - 1 - after)) {
            after++;
        }
        int differing = Math.max(one.length(), other.length()) - before - after;
        return differing <= 1
                || (differing == 2
                        && one.length() == other.length()
                        && one.charAt(before) == other.charAt(before + 1)
                        && one.charAt(before + 1) == other.charAt(before));
    }
}
