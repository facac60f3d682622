package dev.tadka.gateway.guard;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Judgements on a model's words that need no lexicon. */
final class Wording {
    private static final Pattern NOT_LETTERS = Pattern.compile("[^\\p{L}]+");
    private static final Pattern BETWEEN_SENTENCES = Pattern.compile("(?<=[.!?])\\s+(?=\\p{Lu})");
    private static final Pattern PLURAL = Pattern.compile("(?<=\\p{L}{3})(?:es|s|e)$");
    /** These tell one form of a food from another, but name no food alone. */
    private static final Set<String> FORMS = Set.copyOf(
            words("ground powder seeds leaves paste sauce juice red green yellow black white fresh dried whole"));

    private static final int STUTTER_WORDS = 3;
    private static final int STUTTER_TIMES = 4;

    private Wording() {}

    /** In lower case and without plural endings. */
    static List<String> words(String text) {
        return Arrays.stream(NOT_LETTERS.split(text.toLowerCase(Locale.ROOT)))
                .filter(word -> !word.isEmpty())
                .map(word -> PLURAL.matcher(word).replaceFirst(""))
                .toList();
    }

    static List<String> sentences(String text) {
        return List.of(BETWEEN_SENTENCES.split(text.strip()));
    }

    static List<String> forms(String text) {
        return words(text).stream().filter(FORMS::contains).sorted().toList();
    }

    /** Whether the text has the word that a name comes down to: "cumin" for "cumin seeds", "oil" for "olive oil". */
    static boolean namesTheSame(String name, String text) {
        List<String> telling =
                words(name).stream().filter(word -> !FORMS.contains(word)).toList();
        return !telling.isEmpty() && words(text).contains(telling.getLast());
    }

    /** The share of their words that two texts have in common, from 0 to 1. */
    static double overlap(String one, String other) {
        var shared = new HashSet<>(words(one));
        var all = new HashSet<>(shared);
        all.addAll(words(other));
        shared.retainAll(words(other));
        return all.isEmpty() ? 1 : (double) shared.size() / all.size();
    }

    /** Whether a line goes round in circles: "salt, pepper, salt, pepper, salt, pepper...". */
    static boolean stutters(String line) {
        List<String> words = words(line);
        for (int start = 0; start + STUTTER_WORDS <= words.size(); start++) {
            List<String> run = words.subList(start, start + STUTTER_WORDS);
            int times = 0;
            for (int at = start; at + STUTTER_WORDS <= words.size(); at++) {
                times += words.subList(at, at + STUTTER_WORDS).equals(run) ? 1 : 0;
            }
            if (times >= STUTTER_TIMES) {
                return true;
            }
        }
        return false;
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
