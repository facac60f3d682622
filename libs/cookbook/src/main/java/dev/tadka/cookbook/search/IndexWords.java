package dev.tadka.cookbook.search;

import dev.tadka.diet.lexicon.Word;
import dev.tadka.diet.reading.Wording;
import java.util.ArrayList;
import java.util.List;

/** Folds text into what the index compares. */
public final class IndexWords {
    /** Lucene refuses a very long term, and no word is longer than this. */
    private static final int LONGEST = 200;

    private IndexWords() {}

    /** Every word and number of a text, without case, accents or plurals. */
    public static List<String> in(String text) {
        var found = new ArrayList<String>();
        for (Word word : Word.split(text)) {
            // The signs "&" and "+" are read as "and", which a search for "salt & pepper" must not ask for.
            if (word.isNumber() || Character.isLetter(text.charAt(word.start()))) {
                addApart(word.stem(), found);
            }
        }
        return found;
    }

    static String stems(String text) {
        return String.join(" ", Wording.stems(text));
    }

    /** One spelling for the ways in which an Indian word is written by ear: "bhindi", "bindee". Spaces are dropped. */
    static String sound(String stems) {
        String letters =
                stems.replace("ee", "i").replace("oo", "u").replace("ph", "f").replace("zh", "l");
        var sound = new StringBuilder();
        char before = ' ';
        for (int at = 0; at < letters.length(); at++) {
            char letter = switch (letters.charAt(at)) {
                case 'w' -> 'v';
                case 'y' -> 'i';
                case 'z' -> 'j';
                case 'q' -> 'k';
                default -> letters.charAt(at);
            };
            boolean breath = letter == 'h' && "bdgjkt".indexOf(before) >= 0;
            if (letter != ' ' && letter != before && !breath) {
                sound.append(letter);
                before = letter;
            }
        }
        return sound.toString();
    }

    static String clipped(String term) {
        return term.length() > LONGEST ? term.substring(0, LONGEST) : term;
    }

    /** Chinese and Japanese put no space between words, so each ideograph counts as one. */
    private static void addApart(String stem, List<String> found) {
        int start = 0;
        for (int at = 0; at < stem.length(); at++) {
            char c = stem.charAt(at);
            if (c > 0x7f && Character.isIdeographic(c)) {
                if (at > start) {
                    found.add(stem.substring(start, at));
                }
                found.add(String.valueOf(c));
                start = at + 1;
            }
        }
        if (start < stem.length()) {
            found.add(stem.substring(start));
        }
    }
}
