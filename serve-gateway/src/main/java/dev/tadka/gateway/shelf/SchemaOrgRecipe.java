package dev.tadka.gateway.shelf;

import dev.tadka.contract.gateway.Dish;
import dev.tadka.contract.gateway.KeptDish;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.diet.guarding.Guarding;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.Restriction;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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

    private static final Map<String, String> TIMES =
            Map.of("prep time", "prepTime", "cook time", "cookTime", "total time", "totalTime");
    private static final Pattern DURATION =
            Pattern.compile("(?i)(?=\\d)(?:(\\d{1,4}) ?h(?:ours?|rs?)? ?)?(?:(\\d{1,4}) ?min(?:ute)?s?)?");
    private static final Pattern SHORT_HEADING =
            Pattern.compile("(?i)(?!(?:an?|one|two|three|some|half) )\\p{L}\\S*(?: \\S+){0,5}");

    private SchemaOrgRecipe() {}

    static ObjectNode of(KeptDish kept, Measuring measuring) {
        Dish dish = kept.recipe();
        ObjectNode recipe = StoredJson.MAPPER
                .createObjectNode()
                .put("@context", "https://schema.org")
                .put("@type", "Recipe")
                .put("name", dish.title())
                .put("dateCreated", kept.createdAt().toString());
        if (dish.servings() != null) {
            long servings = Math.max(1, Math.round(dish.servings() * measuring.factor()));
            recipe.put("recipeYield", servings + (servings == 1 ? " serving" : " servings"));
        }
        recipe.put("description", description(dish));
        addIngredients(dish, measuring, recipe.putArray("recipeIngredient"));
        ArrayNode instructions = recipe.putArray("recipeInstructions");
        addSteps(dish, measuring, instructions);
        addNotesAndTimes(dish.details(), measuring, instructions, recipe);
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
        CorpusRecipe.Source source = dish.source();
        if (source != null) {
            recipe.put("isBasedOn", source.url())
                    .put("license", source.license())
                    .put("creditText", source.attribution());
        }
        return recipe.removeNulls();
    }

    /** A licence may ask that changes be named. Why the model failed on the day is no part of the recipe. */
    private static @Nullable String description(Dish dish) {
        String text = Stream.concat(
                        Stream.of(dish.details().description(), dish.fallback() ? null : dish.notice()),
                        dish.changes().stream())
                .filter(Objects::nonNull)
                .collect(Collectors.joining("\n"));
        return text.isEmpty() ? null : text;
    }

    /** schema.org has no groups of ingredients. Recipe apps take a line that ends in a colon for a heading. */
    private static void addIngredients(Dish dish, Measuring measuring, ArrayNode lines) {
        for (int i = 0; i < dish.ingredients().size(); i++) {
            RecipeDetails.headingAbove(i, dish.details().ingredientGroups())
                    .ifPresent(heading ->
                            lines.add(SHORT_HEADING.matcher(heading).matches() ? heading + ":" : "## " + heading));
            Measuring.Ingredient line = measuring.ingredient(dish.ingredients().get(i));
            String text = line.amount() + line.rest();
            lines.add(line.unscaled() ? Measuring.marked(text) : text);
        }
    }

    private static void addSteps(Dish dish, Measuring measuring, ArrayNode instructions) {
        ArrayNode steps = instructions;
        for (int i = 0; i < dish.steps().size(); i++) {
            steps = RecipeDetails.headingAbove(i, dish.details().stepGroups())
                    .map(heading -> section(heading, instructions))
                    .orElse(steps);
            steps.addObject()
                    .put("@type", "HowToStep")
                    .put("text", measuring.step(dish.steps().get(i)));
        }
    }

    /** Notes go among the instructions, where every app shows them. So does a time that is no plain duration. */
    private static void addNotesAndTimes(
            RecipeDetails details, Measuring measuring, ArrayNode instructions, ObjectNode recipe) {
        List<String> notes = new ArrayList<>(details.notes());
        notes.replaceAll(measuring::note);
        for (RecipeDetails.Time time : details.times()) {
            String property = TIMES.get(time.name().toLowerCase(Locale.ROOT));
            Matcher duration = DURATION.matcher(time.value());
            if (property != null && !recipe.has(property) && duration.matches()) {
                recipe.put(
                        property,
                        "PT" + (duration.group(1) == null ? "" : duration.group(1) + "H")
                                + (duration.group(2) == null ? "" : duration.group(2) + "M"));
            } else {
                notes.add(time.line());
            }
        }
        if (!notes.isEmpty()) {
            ArrayNode tips = section("Notes", instructions);
            notes.forEach(note -> tips.addObject().put("@type", "HowToTip").put("text", note));
        }
    }

    private static ArrayNode section(String name, ArrayNode instructions) {
        return instructions
                .addObject()
                .put("@type", "HowToSection")
                .put("name", name)
                .putArray("itemListElement");
    }

    /** That she asked for a diet is not enough: she may have made an exception, and the lexicon may know more now. */
    private static boolean keepsTo(Restriction diet, Dish dish, Lexicon lexicon) {
        var strictly = CookRequest.keeping(Set.of(diet));
        return ShownRecipe.of(dish).objections(new Guarding(lexicon, strictly)).isEmpty();
    }
}
