package dev.tadka.ingest.dedup;

import dev.tadka.diet.lexicon.Word;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The words by which two recipes are compared: those of the title and the ingredients, without case, accents or
 * plurals. Amounts are left out, so a doubled recipe is the same recipe.
 */
public final class RecipeWords {
    /** Below this, "Cake: butter, sugar, eggs, flour" would stand for every cake, so the steps count as well. */
    private static final int ENOUGH_TO_TELL_APART = 12;

    private final Set<String> words = LinkedHashSet.newLinkedHashSet(48);

    private RecipeWords() {}

    /** Distinct words, never none, and at most {@link Deduplicator#MAX_WORDS}. */
    public static List<String> of(String title, List<String> ingredients, List<String> steps) {
        RecipeWords found = new RecipeWords();
        found.split(title, true);
        ingredients.forEach(line -> found.split(line, false));
        if (found.words.size() < ENOUGH_TO_TELL_APART) {
            steps.forEach(line -> found.split(line, false));
        }
        return found.words.isEmpty()
                ? List.of(title + ingredients + steps)
                : found.words.stream().limit(Deduplicator.MAX_WORDS).toList();
    }

    /** Every word and number of the lines, split and folded in the same way. */
    public static Set<String> in(List<String> lines) {
        RecipeWords found = new RecipeWords();
        lines.forEach(line -> found.split(line, true));
        return found.words;
    }

    private void split(String line, boolean withNumbers) {
        for (Word word : Word.split(line)) {
            // The signs "&" and "+" are read as "and", which a search for "salt & pepper" must not ask for.
            if (word.isNumber() ? withNumbers : Character.isLetter(line.charAt(word.start()))) {
                add(word.stem());
            }
        }
    }

    /** Chinese and Japanese put no space between words, so each ideograph counts as one. */
    private void add(String stem) {
        int start = 0;
        for (int at = 0; at < stem.length(); at++) {
            char c = stem.charAt(at);
            if (c > 0x7f && Character.isIdeographic(c)) {
                if (at > start) {
                    words.add(stem.substring(start, at));
                }
                words.add(String.valueOf(c));
                start = at + 1;
            }
        }
        if (start < stem.length()) {
            words.add(stem.substring(start));
        }
    }
}
