package dev.tadka.contract.gateway;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.cookbook.adapt.Recipe;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the cook is handed. A plain answer has her question as its title, no ingredients, and its sentences as steps.
 *
 * @param id also that of its audit record
 * @param model the alias that answered; null for a recipe from the corpus
 * @param repairs how many times the guard stepped in
 * @param unverified the ingredient lines that she should check herself
 * @param notice what she should know before she trusts it, such as a wish that it does not meet
 * @param source whom the recipe, or the one that it was adapted from, is owed to
 * @param details the description, times, group headings and notes of a recipe from the corpus
 * @param changes how it differs from the recipe that it was adapted from
 * @param adaptedFrom the title of that recipe; null when it was written from nothing, or nothing was changed
 * @param fallback whether it is given only because the model failed
 * @param recipeId of the recipe of the cookbook that it was made from
 */
public record Dish(
        UUID id,
        DishKind kind,
        String title,
        List<String> ingredients,
        List<String> steps,
        String markdown,
        @Nullable String model,
        Origin origin,
        int repairs,
        long seed,
        List<String> unverified,
        @Nullable Integer servings,
        @Nullable String notice,
        // NullAway does not see JSpecify's annotation on a nested type from another module.
        @jakarta.annotation.Nullable CorpusRecipe.Source source,
        RecipeDetails details,
        List<String> changes,
        @Nullable String adaptedFrom,
        Boolean fallback,
        @Nullable String recipeId) {

    public Dish {
        // Older recipes on her shelf were stored without these, and came from the corpus only as a fallback.
        details = Objects.requireNonNullElse(details, RecipeDetails.NONE);
        changes = List.copyOf(Objects.requireNonNullElse(changes, List.of()));
        fallback = Objects.requireNonNullElse(fallback, origin == Origin.CORPUS);
    }

    /** Headings stay only where they can still stand above the same lines. */
    public Dish correctedTo(Answer lines) {
        var fitting = new RecipeDetails(
                details.description(),
                details.notes(),
                details.times(),
                lines.ingredients().size() == ingredients.size() ? details.ingredientGroups() : List.of(),
                lines.steps().size() == steps.size() ? details.stepGroups() : List.of());
        return new Dish(
                id,
                kind,
                lines.title(),
                lines.ingredients(),
                lines.steps(),
                new Recipe(lines, servings, fitting).markdown(),
                model,
                origin,
                repairs,
                seed,
                unverified.stream().filter(lines.ingredients()::contains).toList(),
                servings,
                notice,
                source,
                fitting,
                Stream.concat(changes.stream(), Stream.of("You corrected it.")).toList(),
                adaptedFrom,
                fallback,
                recipeId);
    }

    public Answer lines() {
        return new Answer(title, ingredients, steps);
    }

    public enum Origin {
        MODEL,
        CORPUS;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
