package dev.tadka.ingest.browse;

import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.diet.Diet;
import dev.tadka.ingest.dedup.RecipeWords;
import dev.tadka.platform.web.Problems;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Recipes that hold every word asked for, in any case, accent or number, and that have one of the diets asked for. */
record RecipeFilter(Set<String> words, Set<String> diets) {
    private static final int MAX_QUERY_CHARS = 200;

    /** Better matches come first. */
    enum Match {
        TITLE,
        TEXT,
        NONE
    }

    static RecipeFilter of(@Nullable String query, @Nullable List<String> diets) {
        if (query != null && query.length() > MAX_QUERY_CHARS) {
            throw Problems.badField("q", "must have at most " + MAX_QUERY_CHARS + " characters");
        }
        if (diets != null && diets.stream().map(Diet::fromWireName).anyMatch(Optional::isEmpty)) {
            throw Problems.badField("diet", "must be among " + Arrays.toString(Diet.values()));
        }
        Set<String> words = query == null ? Set.of() : RecipeWords.in(List.of(query));
        if (words.isEmpty() && query != null && !query.isBlank()) {
            throw Problems.badField("q", "must hold a word");
        }
        return new RecipeFilter(words, diets == null ? Set.of() : Set.copyOf(diets));
    }

    boolean acceptsAll() {
        return words.isEmpty() && diets.isEmpty();
    }

    Match match(CorpusRecipe recipe) {
        if (!diets.isEmpty() && !diets.contains(recipe.diet())) {
            return Match.NONE;
        }
        if (allIn(List.of(recipe.title()))) {
            return Match.TITLE;
        }
        List<String> lines = Stream.of(
                        List.of(recipe.title()),
                        recipe.ingredients(),
                        recipe.steps(),
                        recipe.tags(),
                        recipe.details().lines())
                .flatMap(List::stream)
                .toList();
        return allIn(lines) ? Match.TEXT : Match.NONE;
    }

    private boolean allIn(List<String> lines) {
        return RecipeWords.in(lines).containsAll(words);
    }
}
