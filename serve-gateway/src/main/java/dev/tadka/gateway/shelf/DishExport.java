package dev.tadka.gateway.shelf;

import dev.tadka.contract.gateway.Dish;
import dev.tadka.contract.gateway.KeptDish;
import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.cookbook.export.SchemaOrgRecipe;
import dev.tadka.diet.guarding.Guarding;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.Restriction;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** A kept recipe as schema.org JSON-LD, with the amounts that she has on the card. */
final class DishExport {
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

    private DishExport() {}

    static ObjectNode of(KeptDish kept, Measuring measuring) {
        Dish dish = kept.recipe();
        var lines = new Answer(
                dish.title(),
                dish.ingredients().stream()
                        .map(measuring::ingredient)
                        .map(DishExport::textOf)
                        .toList(),
                dish.steps().stream().map(measuring::step).toList());
        RecipeDetails written = dish.details();
        var details = new RecipeDetails(
                description(dish),
                written.notes().stream().map(measuring::note).toList(),
                written.times(),
                written.ingredientGroups(),
                written.stepGroups());
        ObjectNode recipe = new SchemaOrgRecipe(
                        lines,
                        servings(dish, measuring),
                        List.of(),
                        details,
                        SchemaOrgRecipe.Credit.of(dish.source()),
                        null)
                .json(dish.title())
                .put("dateCreated", kept.createdAt().toString());
        if (recipe.has("url")) {
            recipe.set("isBasedOn", recipe.get("url"));
        }
        // Another app would not show the mark on an ingredient that we could not vouch for.
        if (dish.unverified().isEmpty()) {
            Restriction.all().stream()
                    .filter(DIETS::containsKey)
                    .filter(diet -> kept.understood().diets().contains(diet.label())
                            && keepsTo(diet, dish, measuring.lexicon()))
                    .map(DIETS::get)
                    .distinct()
                    .forEach(diet -> recipe.withArray("suitableForDiet").add("https://schema.org/" + diet));
        }
        return recipe;
    }

    private static String textOf(Measuring.Ingredient line) {
        String text = line.amount() + line.rest();
        return line.unscaled() ? Measuring.marked(text) : text;
    }

    private static @Nullable String servings(Dish dish, Measuring measuring) {
        if (dish.servings() == null) {
            return null;
        }
        long servings = Math.max(1, Math.round(dish.servings() * measuring.factor()));
        return servings + (servings == 1 ? " serving" : " servings");
    }

    /** A licence may ask that changes be named. Why the model failed on the day is no part of the recipe. */
    private static @Nullable String description(Dish dish) {
        String text = Stream.concat(
                        Stream.of(dish.details().description(), dish.fallback() ? null : dish.notice()),
                        dish.changes().stream())
                .filter(Objects::nonNull)
                .collect(Collectors.joining(" "));
        return text.isEmpty() ? null : text;
    }

    /** That she asked for a diet is not enough: she may have made an exception, and the lexicon may know more now. */
    private static boolean keepsTo(Restriction diet, Dish dish, Lexicon lexicon) {
        var strictly = CookRequest.keeping(Set.of(diet));
        return ShownRecipe.of(dish).objections(new Guarding(lexicon, strictly)).isEmpty();
    }
}
