package dev.tadka.ingest.browse;

import dev.tadka.cookbook.search.IndexWords;
import dev.tadka.cookbook.search.RecipeIndex;
import dev.tadka.cookbook.search.WordMatches;
import dev.tadka.diet.Diet;
import dev.tadka.platform.web.Problems;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Recipes that hold every word asked for, or another name for it, and that have one of the diets asked for. */
record RecipeFilter(String words, Set<String> diets) {
    private static final int MAX_QUERY_CHARS = 200;

    static RecipeFilter of(@Nullable String query, @Nullable List<String> diets) {
        if (query != null && query.length() > MAX_QUERY_CHARS) {
            throw Problems.badField("q", "must have at most " + MAX_QUERY_CHARS + " characters");
        }
        if (diets != null && diets.stream().map(Diet::fromWireName).anyMatch(Optional::isEmpty)) {
            throw Problems.badField("diet", "must be among " + Arrays.toString(Diet.values()));
        }
        String words = query == null ? "" : query.strip();
        if (!words.isEmpty() && IndexWords.in(words).isEmpty()) {
            throw Problems.badField("q", "must hold a word");
        }
        return new RecipeFilter(words, diets == null ? Set.of() : Set.copyOf(diets));
    }

    boolean acceptsAll() {
        return words.isEmpty() && diets.isEmpty();
    }

    WordMatches in(RecipeIndex index) {
        return index.withWords(words, diets);
    }
}
