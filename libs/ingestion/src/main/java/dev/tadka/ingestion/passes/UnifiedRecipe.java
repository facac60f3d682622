package dev.tadka.ingestion.passes;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.cookbook.household.RecipeTagger;
import dev.tadka.cookbook.household.TagCorrection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A recipe between the first pass and the second: it has its id and its source, and no tag yet. */
record UnifiedRecipe(
        String id,
        String title,
        List<String> ingredients,
        List<String> steps,
        CorpusRecipe.Source source,
        @Nullable String servings,
        List<String> tags,
        RecipeDetails details,
        @Nullable TagCorrection correction) {
    CorpusRecipe tagged(RecipeTagger tagger) {
        var lines = new Answer(title, ingredients, steps);
        return tagger.tagged(CorpusRecipe.untagged(id, lines, source, servings, tags, details), correction);
    }
}
