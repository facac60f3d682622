package dev.tadka.ingestion.read;

import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.cookbook.household.TagCorrection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A recipe as its source gives it, in plain text: no markup, no control characters, one line for each item.
 *
 * @param ingredients never empty
 * @param steps empty when the source lists ingredients only
 * @param tags the source's own tags, categories, cuisines and diets, unchecked
 * @param correction what an export of a cookbook says of its diet and allergens
 */
public record ReadRecipe(
        String title,
        List<String> ingredients,
        List<String> steps,
        @Nullable String servings,
        List<String> tags,
        RecipeDetails details,
        RecipeOrigin origin,
        @Nullable TagCorrection correction) {

    public ReadRecipe {
        if (title.isBlank() || ingredients.isEmpty()) {
            throw new IllegalArgumentException("A recipe needs a title and an ingredient");
        }
        ingredients = List.copyOf(ingredients);
        steps = List.copyOf(steps);
        tags = List.copyOf(tags);
    }

    public ReadRecipe foundAt(String url) {
        return new ReadRecipe(
                title,
                ingredients,
                steps,
                servings,
                tags,
                details,
                new RecipeOrigin(
                        origin.file(), origin.place(), origin.format(), url, origin.license(), origin.attribution()),
                correction);
    }
}
