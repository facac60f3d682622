package dev.tadka.diet.lexicon;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Finds the known words that are one slip of the fingers away from what was typed. The first letter is trusted. */
public final class Spelling {
    private final Map<Character, List<String>> byFirstLetter;

    public Spelling(Collection<String> known) {
        this.byFirstLetter = known.stream().sorted().collect(Collectors.groupingBy(word -> word.charAt(0)));
    }

    /** Those with one letter dropped, added, changed, or swapped with the next, in the order of the alphabet. */
    public List<String> near(String typed) {
        return byFirstLetter.getOrDefault(typed.charAt(0), List.of()).stream()
                .filter(word -> Math.abs(word.length() - typed.length()) <= 1 && oneSlipApart(typed, word))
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
