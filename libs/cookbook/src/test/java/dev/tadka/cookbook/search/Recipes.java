package dev.tadka.cookbook.search;

import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.RecipeDetails;
import java.util.List;

final class Recipes {
    static final CorpusRecipe.Source SOURCE =
            new CorpusRecipe.Source("recipes.csv", null, "csv", null, "CC0-1.0", null);

    private Recipes() {}

    /** With no tags and no time, as most collections have them. */
    static CorpusRecipe recipe(String title, String diet, String... ingredients) {
        List<String> none = List.of();
        return new CorpusRecipe(
                title,
                title,
                List.of(ingredients),
                List.of("Cook."),
                diet,
                none,
                null,
                SOURCE,
                List.of(),
                none,
                null,
                none,
                RecipeDetails.NONE);
    }
}
