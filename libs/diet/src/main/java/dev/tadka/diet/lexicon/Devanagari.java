package dev.tadka.diet.lexicon;

/** Gives one spelling to the Devanagari words that writers spell in several ways: नींबू, निम्बू and नीँबू. */
final class Devanagari {
    private static final char NUKTA = '\u093c';
    private static final char VIRAMA = '\u094d';
    private static final char ANUSVARA = '\u0902';
    private static final String NASALS = "ङञणनम";

    private Devanagari() {}

    static boolean isScriptOf(String word) {
        return !word.isEmpty() && word.charAt(0) >= '\u0900' && word.charAt(0) <= '\u097f';
    }

    /** Without nuktas, with i and u short, and with every nasal before a consonant as one dot. */
    static String folded(String word) {
        var folded = new StringBuilder(word.length());
        for (int at = 0; at < word.length(); at++) {
            char letter = word.charAt(at);
            if (NASALS.indexOf(letter) >= 0 && at + 2 < word.length() && word.charAt(at + 1) == VIRAMA) {
                folded.append(ANUSVARA);
                at++;
            } else if (letter != NUKTA) {
                folded.append(plain(letter));
            }
        }
        return folded.toString();
    }

    private static char plain(char letter) {
        return switch (letter) {
            case '\u0901' -> ANUSVARA;
            case '\u0940' -> '\u093f'; // The vowel signs of i
            case '\u0942' -> '\u0941'; // and of u.
            case 'ई' -> 'इ';
            case 'ऊ' -> 'उ';
            default -> letter;
        };
    }
}
