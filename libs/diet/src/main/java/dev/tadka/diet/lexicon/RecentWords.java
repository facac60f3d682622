package dev.tadka.diet.lexicon;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The stems of the plain words that were met last, found without making a string of the word. Threads share the table with
 * no lock: an entry never changes, and one that is lost is worked out again.
 */
final class RecentWords {
    private static final int LONGEST = 24;
    private static final @Nullable Known[] TABLE = new Known[1 << 15];

    record Known(String letters, String stem, boolean plural) {}

    private RecentWords() {}

    /** The word that starts at an offset, if it is two or more letters from A to Z with nothing that could continue it. */
    static @Nullable Known at(String text, int start) {
        int hash = 0;
        int end = start;
        char next = ' ';
        for (; end < text.length(); end++) {
            next = text.charAt(end);
            int lower = next | ' ';
            if (lower < 'a' || lower > 'z') {
                break;
            }
            hash = 31 * hash + lower;
        }
        if (end - start < 2 || end - start > LONGEST || next > 127 || next == '\'' || next == '`') {
            return null;
        }
        int slot = (hash ^ (hash >>> 15)) & (TABLE.length - 1);
        Known known = TABLE[slot];
        if (known == null || !spells(known.letters(), text, start, end)) {
            String letters = text.substring(start, end).toLowerCase(Locale.ROOT);
            String stem = Stems.of(letters);
            known = new Known(letters, stem, letters.endsWith("s") && !stem.endsWith("s"));
            TABLE[slot] = known;
        }
        return known;
    }

    private static boolean spells(String letters, String text, int start, int end) {
        if (letters.length() != end - start) {
            return false;
        }
        for (int at = start; at < end; at++) {
            if ((text.charAt(at) | ' ') != letters.charAt(at - start)) {
                return false;
            }
        }
        return true;
    }
}
