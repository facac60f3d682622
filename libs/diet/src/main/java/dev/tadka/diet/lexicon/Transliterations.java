package dev.tadka.diet.lexicon;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the names that a word may be another spelling of. A name that has crossed from one script to another keeps its
 * consonants, and each writer picks its vowels: chukandar, chakundar, chukunder.
 */
final class Transliterations {
    /** With fewer, unrelated words meet too often. */
    private static final int FEWEST_CONSONANTS = 4;

    private static final int LENGTHS_APART = 2;

    private record Name(Entry entry, int length) {}

    private final List<Entry> entries;
    private @Nullable Map<String, List<Name>> byConsonants;

    Transliterations(List<Entry> entries) {
        this.entries = entries;
    }

    List<Entry> of(String word) {
        List<Word> words = Word.split(word);
        String key = words.size() == 1 ? consonants(words.getFirst().stem()) : "";
        return key.length() < FEWEST_CONSONANTS
                ? List.of()
                : index().getOrDefault(key, List.of()).stream()
                        .filter(name -> Math.abs(name.length() - word.length()) <= LENGTHS_APART)
                        .map(Name::entry)
                        .toList();
    }

    // Most collections never need it, so it is not made while the lexicon loads.
    private synchronized Map<String, List<Name>> index() {
        if (byConsonants == null) {
            Map<String, List<Name>> index = new HashMap<>();
            entries.stream()
                    .filter(Entry::isFood)
                    .forEach(entry -> Stream.concat(Stream.of(entry.name), entry.synonyms.stream())
                            .filter(name -> !name.contains(" "))
                            .forEach(name -> index.computeIfAbsent(consonants(Stems.of(name)), _ -> new ArrayList<>(1))
                                    .add(new Name(entry, name.length()))));
            byConsonants = index;
        }
        return byConsonants;
    }

    /** Its first letter and its other consonants, each once, without the h of an aspirate. */
    private static String consonants(String stem) {
        var key = new StringBuilder();
        char before = ' ';
        for (int at = 0; at < stem.length(); at++) {
            char written = stem.charAt(at);
            char letter = written == 'w' ? 'v' : written;
            boolean consonant = Character.isLetter(letter) && "aeiouyhअआइउएऐओऔय".indexOf(letter) < 0;
            if (key.isEmpty() || (consonant && letter != before)) {
                key.append(letter);
            }
            before = letter == '\u094d' ? before : letter; // A virama joins two halves of a doubled consonant.
        }
        return key.toString();
    }
}
