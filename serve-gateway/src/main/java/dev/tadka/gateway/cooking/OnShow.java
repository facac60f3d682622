package dev.tadka.gateway.cooking;

import dev.tadka.contract.gateway.Dish;
import dev.tadka.contract.gateway.DishKind;
import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.adapt.Recipe;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The recipe that she was last handed.
 *
 * @param model the alias that wrote it
 */
public record OnShow(
        Recipe recipe,
        Dish.Origin origin,
        @Nullable String model,
        CorpusRecipe.@Nullable Source source,
        @Nullable String recipeId) {
    /** Empty for the answer to a question. */
    public static Optional<OnShow> of(Dish dish) {
        var recipe =
                new Recipe(new Answer(dish.title(), dish.ingredients(), dish.steps()), dish.servings(), dish.details());
        return Optional.of(new OnShow(recipe, dish.origin(), dish.model(), dish.source(), dish.recipeId()))
                .filter(_ -> dish.kind() == DishKind.RECIPE);
    }

    /** The recipe in an earlier reply of a chat, if that holds one. */
    public static Optional<OnShow> inReply(String reply) {
        return Recipe.parse(reply).map(recipe -> new OnShow(recipe, Dish.Origin.CORPUS, null, null, null));
    }
}
