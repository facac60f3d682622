package dev.tadka.gateway.cooking;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.RecipeDetails;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What the cook is handed. A plain answer has her question as its title, no ingredients, and its sentences as steps.
 *
 * @param id also that of its audit record
 * @param model the alias that answered; null for a recipe from the corpus
 * @param repairs how many times the guard stepped in
 * @param unverified the ingredient lines that she should check herself
 * @param notice why the recipe is from the corpus, and whom it is owed to
 * @param details the description, times, group headings and notes of a recipe from the corpus
 */
public record Dish(
        UUID id,
        Order.Kind kind,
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
        CorpusRecipe.@Nullable Source source,
        RecipeDetails details) {

    public Dish {
        // Older recipes on her shelf were stored without details.
        details = Objects.requireNonNullElse(details, RecipeDetails.NONE);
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
