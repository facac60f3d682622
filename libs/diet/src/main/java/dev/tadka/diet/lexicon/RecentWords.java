package dev.tadka.diet.lexicon;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The stems of the plain words that were met last, found without making a string of the word. Threads share the table with
 * no lock: an entry never changes, and one that is lost is worked out again.
 */
final class RecentWords {
    /** At five bits each, so many letters fit a long. */
    private static final int LONGEST = 12;

    private static final int BITS = 15;
    private static final @Nullable Known[] TABLE = new Known[1 << BITS];

    record Known(long letters, int length, String stem, boolean plural) {}

    private RecentWords() {}

    /** The word that starts at an offset, if it is two or more letters from A to Z with nothing that could continue it. */
    static @Nullable Known at(String text, int start) {
        long letters = 0;
        int end = start;
        char next = ' ';
        for (; end < text.length(); end++) {
            next = text.charAt(end);
            int lower = next | ' ';
            if (lower < 'a' || lower > 'z') {
                break;
            }
            letters = (letters << 5) | (lower & 31);
        }
        if (end - start < 2 || end - start > LONGEST || next > 127 || next == '\'' || next == '`') {
            return null;
        }
        int slot = (int) ((letters * 0x9e3779b97f4a7c15L) >>> (Long.SIZE - BITS));
        Known known = TABLE[slot];
        if (known == null || known.letters() != letters) {
            String word = text.substring(start, end).toLowerCase(Locale.ROOT);
            // The lexicon's own stems come from here too, so a look-up there need not compare letters.
            String stem = Stems.of(word).intern();
            known = new Known(letters, word.length(), stem, word.endsWith("s") && !stem.endsWith("s"));
            TABLE[slot] = known;
        }
        return known;
    }
}
