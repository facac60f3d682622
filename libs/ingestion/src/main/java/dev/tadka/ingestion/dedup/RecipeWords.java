package dev.tadka.ingestion.dedup;

import dev.tadka.cookbook.search.IndexWords;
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

    private void split(String line, boolean withNumbers) {
        for (String word : IndexWords.in(line)) {
            if (withNumbers || Character.isLetter(word.charAt(0))) {
                words.add(word);
            }
        }
    }
}
