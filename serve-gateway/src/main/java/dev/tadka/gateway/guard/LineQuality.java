package dev.tadka.gateway.guard;

import dev.tadka.diet.lexicon.Word;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Judgements on a model's words that need no lexicon. */
final class LineQuality {
    private static final Pattern BETWEEN_SENTENCES = Pattern.compile("(?<=[.!?])\\s+(?=\\p{Lu})");

    private LineQuality() {}

    /** In lower case and without plural endings. */
    static List<String> words(String text) {
        return Word.split(text).stream()
                .filter(word -> !word.isNumber())
                .map(Word::stem)
                .toList();
    }

    static List<String> sentences(String text) {
        return List.of(BETWEEN_SENTENCES.split(text.strip()));
    }

    /** The share of their words that two texts have in common, from 0 to 1. */
    static double overlap(String one, String other) {
        var shared = new HashSet<>(words(one));
        var all = new HashSet<>(shared);
        all.addAll(words(other));
        shared.retainAll(words(other));
        return all.isEmpty() ? 1 : (double) shared.size() / all.size();
    }

    static String capitalised(String text) {
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    /** "a", "a and b", "a, b and c". */
    static String listed(List<String> names) {
        int last = names.size() - 1;
        return last == 0 ? names.getFirst() : String.join(", ", names.subList(0, last)) + " and " + names.get(last);
    }
}
