package dev.tadka.cookbook.adapt;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.cookbook.amount.Yield;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A recipe as a cook sees it.
 *
 * @param servings how many people it feeds; null when that is not known
 */
public record Recipe(Answer answer, @Nullable Integer servings, RecipeDetails details) {

    public static Recipe of(CorpusRecipe recipe) {
        OptionalInt people = Yield.parse(recipe.servings()).map(Yield::servings).orElse(OptionalInt.empty());
        return new Recipe(recipe.answer(), people.isPresent() ? people.getAsInt() : null, recipe.details());
    }
}
