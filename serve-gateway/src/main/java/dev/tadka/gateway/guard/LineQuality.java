package dev.tadka.gateway.guard;

import dev.tadka.diet.reading.Wording;
import java.util.HashSet;
import java.util.List;
import java.util.regex.Pattern;

/** Judgements on a model's words that need no lexicon. */
final class LineQuality {
    private static final Pattern BETWEEN_SENTENCES = Pattern.compile("(?<=[.!?])\\s+(?=\\p{Lu})");

    private LineQuality() {}

    static List<String> sentences(String text) {
        return List.of(BETWEEN_SENTENCES.split(text.strip()));
    }

    /** The share of their words that two texts have in common, from 0 to 1. */
    static double overlap(String one, String other) {
        var shared = new HashSet<>(Wording.stemsWithoutNumbers(one));
        var all = new HashSet<>(shared);
        all.addAll(Wording.stemsWithoutNumbers(other));
        shared.retainAll(Wording.stemsWithoutNumbers(other));
        return all.isEmpty() ? 1 : (double) shared.size() / all.size();
    }
}
