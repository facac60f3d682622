package dev.tadka.gateway.shelf;

import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.diet.guarding.Guarding;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.Restriction;
import dev.tadka.gateway.cooking.Dish;
import dev.tadka.platform.storage.StoredJson;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** A kept recipe as schema.org JSON-LD, which recipe apps and Tadka's own ingest can read. */
final class SchemaOrgRecipe {
    /** Halal and kosher are not among these, since they turn on more than a list of ingredients can tell. */
    private static final Map<Restriction, String> DIETS = Map.of(
            Restriction.VEGAN,
            "VeganDiet",
            Restriction.VEGETARIAN,
            "VegetarianDiet",
            Restriction.labelled("Jain").orElseThrow(),
            "VegetarianDiet",
            Restriction.GLUTEN_FREE,
            "GlutenFreeDiet");

    private SchemaOrgRecipe() {}

    static ObjectNode of(Dishes.Kept kept, Lexicon lexicon) {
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
        if (dish.origin() == Dish.Origin.MODEL) {
            recipe.put("description", dish.notice());
        }
        dish.ingredients().forEach(recipe.putArray("recipeIngredient")::add);
        ArrayNode steps = recipe.putArray("recipeInstructions");
        dish.steps().forEach(step -> steps.addObject().put("@type", "HowToStep").put("text", step));
        // Another app would not show the mark on an ingredient that we could not vouch for.
        if (dish.unverified().isEmpty()) {
            Restriction.all().stream()
                    .filter(DIETS::containsKey)
                    .filter(diet -> kept.understood().diets().contains(diet.label()) && keepsTo(diet, dish, lexicon))
                    .map(DIETS::get)
                    .distinct()
                    .forEach(diet -> recipe.withArray("suitableForDiet").add("https://schema.org/" + diet));
        }
        CorpusRecipe.Source source = dish.source();
        if (source != null) {
            recipe.put("isBasedOn", source.url())
                    .put("license", source.license())
                    .put("creditText", source.attribution());
        }
        return recipe.removeNulls();
    }

    /** That she asked for a diet is not enough: she may have made an exception, and the lexicon may know more now. */
    private static boolean keepsTo(Restriction diet, Dish dish, Lexicon lexicon) {
        var strictly = CookRequest.keeping(Set.of(diet));
        return Card.of(dish).objections(new Guarding(lexicon, strictly)).isEmpty();
    }
}
