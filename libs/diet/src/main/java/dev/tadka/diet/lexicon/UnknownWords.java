package dev.tadka.diet.lexicon;

import java.util.List;

/** Finds the words of an ingredient line that may name a food which the lexicon lacks. */
final class UnknownWords {
    private UnknownWords() {}

    static List<String> of(Reading reading, Phrases phrases) {
        return reading.unmatched.stream()
                .filter(word -> !isEveryday(word, phrases))
                .map(word -> reading.text.substring(word.start(), word.end()))
                .toList();
    }

    static boolean isEveryday(Word word, Phrases phrases) {
        Entry entry = phrases.get(word.stem());
        return entry == null ? word.isNumber() || word.stem().endsWith("ed") || word.stem().endsWith("ly") : !entry.isFood();
    }
}
