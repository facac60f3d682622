package dev.tadka.diet.guarding;

import dev.tadka.diet.Allergen;
import dev.tadka.diet.Diet;
import dev.tadka.diet.lexicon.FoodOrigin;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.Mention;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.Rules;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Holds a stored recipe's tags against one request. The tags carry the household's corrections, so they can know of a
 * food that the recipe's words do not name.
 */
public final class TagVeto {
    private final Lexicon lexicon;
    private final Rules rules;
    private final List<Ingredient> avoided;
    private final List<Ingredient> exceptions;

    public TagVeto(Lexicon lexicon, CookRequest request) {
        this.lexicon = lexicon;
        this.rules = new Rules(lexicon, request);
        this.avoided = known(request.avoided());
        this.exceptions = known(request.allowed());
    }

    /**
     * Whether the tags rule the recipe out.
     *
     * @param diet by its wire name; one that this version does not know counts as uncertain
     * @param allergens by their wire names
     * @param ingredients its list, which may show that a tag is there for a food that she does eat
     */
    public boolean vetoes(String diet, List<String> allergens, List<String> ingredients) {
        return vetoes(Diet.fromWireName(diet).orElse(Diet.UNCERTAIN), ingredients)
                || allergens.stream()
                        .flatMap(name -> Allergen.fromWireName(name).stream())
                        .anyMatch(allergen -> vetoes(
                                List.of(foodOf(allergen)),
                                food -> food.allergens().contains(allergen),
                                ingredients));
    }

    private boolean vetoes(Diet diet, List<String> ingredients) {
        return switch (diet) {
            case VEGAN -> false;
            case VEGETARIAN ->
                vetoes(
                        List.of("dairy", "egg", "honey"),
                        food -> !food.possibleOrigins().stream().allMatch(FoodOrigin::isVegan),
                        ingredients);
            case NON_VEGETARIAN, UNCERTAIN ->
                vetoes(
                        List.of("meat", "pork", "fish", "crustacean"),
                        food -> !food.possibleOrigins().stream().allMatch(FoodOrigin::isVegetarian),
                        ingredients);
        };
    }

    /**
     * Where she eats nothing that a tag stands for, only an exception of hers explains it: the ghee of "no dairy, but
     * ghee is fine". Where she eats some of it, any such food of the list does: the salmon, for a pescatarian.
     *
     * @param meanings the foods that the tag stands for
     * @param earnsTag whether a food would give a recipe this tag
     */
    private boolean vetoes(List<String> meanings, Predicate<Ingredient> earnsTag, List<String> ingredients) {
        long forbidden =
                meanings.stream().map(lexicon::require).filter(rules::forbid).count();
        if (forbidden == 0 && avoided.stream().noneMatch(earnsTag)) {
            return false;
        }
        boolean needsException = forbidden == meanings.size();
        if (needsException && exceptions.isEmpty()) {
            return true;
        }
        return foodsOf(ingredients)
                .filter(food -> earnsTag.test(food) && !rules.forbid(food))
                .noneMatch(food ->
                        !needsException || exceptions.stream().filter(earnsTag).anyMatch(food::isA));
    }

    private Stream<Ingredient> foodsOf(List<String> ingredients) {
        return ingredients.stream()
                .flatMap(line -> lexicon.readIngredientLine(line).mentions().stream())
                .map(Mention::ingredient);
    }

    private List<Ingredient> known(List<String> names) {
        return names.stream().flatMap(name -> lexicon.find(name).stream()).toList();
    }

    private static String foodOf(Allergen allergen) {
        return switch (allergen) {
            case MILK -> "dairy";
            case NUTS -> "tree nut";
            case GLUTEN,
                    CRUSTACEANS,
                    EGGS,
                    FISH,
                    PEANUTS,
                    SOYBEANS,
                    CELERY,
                    MUSTARD,
                    SESAME,
                    SULPHITES,
                    LUPIN,
                    MOLLUSCS -> allergen.wireName();
        };
    }
}
