package dev.tadka.diet.lexicon;

import java.util.ArrayList;
import java.util.List;

/** The spellings that are one slip of the fingers away from a word. */
final class Spelling {
    /** Shorter words have too many neighbours that are other words. */
    private static final int SHORTEST = 7;

    private static final int LONGEST = 16;

    private Spelling() {}

    /** Each with one letter dropped, added, changed, or swapped with the next. The first letter is trusted. */
    static List<String> neighbours(String word) {
        if (word.length() < SHORTEST || word.length() > LONGEST) {
            return List.of();
        }
        List<String> neighbours = new ArrayList<>();
        for (int at = 1; at < word.length(); at++) {
            String before = word.substring(0, at);
            String after = word.substring(at + 1);
            neighbours.add(before + after);
            if (!after.isEmpty()) {
                neighbours.add(before + after.charAt(0) + word.charAt(at) + after.substring(1));
            }
            for (char letter = 'a'; letter <= 'z'; letter++) {
                neighbours.add(before + letter + after);
                neighbours.add(before + word.charAt(at) + letter + after);
            }
        }
        return neighbours;
    }
}
