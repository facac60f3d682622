package dev.tadka.gateway.shelf;

import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.diet.request.Restriction;
import dev.tadka.gateway.cooking.Dish;
import dev.tadka.platform.storage.StoredJson;
import java.util.Map;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** A kept recipe as schema.org JSON-LD, which recipe apps and Tadka's own ingest can read. */
final class SchemaOrgRecipe {
    private static final Map<String, String> DIETS = Map.of(
            Restriction.VEGAN.label(), "VeganDiet",
            Restriction.VEGETARIAN.label(), "VegetarianDiet",
            Restriction.JAIN.label(), "VegetarianDiet",
            Restriction.GLUTEN_FREE.label(), "GlutenFreeDiet");

    private SchemaOrgRecipe() {}

    static ObjectNode of(Dishes.Kept kept) {
        Dish dish = kept.recipe();
        ObjectNode recipe = StoredJson.MAPPER
                .createObjectNode()
                .put("@context", "https://schema.org")
                .put("@type", "Recipe")
                .put("name", dish.title())
                .put("dateCreated", kept.createdAt().toString());
        if (dish.servings() != null) {
            recipe.put("recipeYield", dish.servings() + " servings");
        }
        dish.ingredients().forEach(recipe.putArray("recipeIngredient")::add);
        ArrayNode steps = recipe.putArray("recipeInstructions");
        dish.steps().forEach(step -> steps.addObject().put("@type", "HowToStep").put("text", step));
        // Another app would not show the mark on an ingredient that we could not vouch for.
        if (dish.unverified().isEmpty()) {
            kept.understood().diets().stream()
                    .filter(DIETS::containsKey)
                    .forEach(diet -> recipe.withArray("suitableForDiet").add("https://schema.org/" + DIETS.get(diet)));
        }
        CorpusRecipe.Source source = dish.source();
        if (source != null) {
            recipe.put("isBasedOn", source.url())
                    .put("license", source.license())
                    .put("creditText", source.attribution());
        }
        return recipe.removeNulls();
    }
}
