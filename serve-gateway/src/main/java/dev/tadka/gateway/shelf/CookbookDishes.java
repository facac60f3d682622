package dev.tadka.gateway.shelf;

import dev.tadka.contract.gateway.Dish;
import dev.tadka.contract.gateway.DishKind;
import dev.tadka.contract.gateway.KeptDish;
import dev.tadka.contract.gateway.Understood;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.adapt.Adaptation;
import dev.tadka.cookbook.adapt.Recipe;
import dev.tadka.cookbook.choice.RecipeScreen;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.Restriction;
import dev.tadka.gateway.cooking.Order;
import dev.tadka.gateway.cooking.Orders;
import dev.tadka.gateway.guard.GuardRules;
import dev.tadka.gateway.household.MealRules;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Keeps the dishes on her shelf in step with the recipes of the cookbook that they are made from. */
@Component
public class CookbookDishes {
    private final DishStore dishes;
    private final Orders orders;
    private final Supplier<GuardRules> guardRules;

    CookbookDishes(DishStore dishes, Orders orders, Supplier<GuardRules> guardRules) {
        this.dishes = dishes;
        this.orders = orders;
        this.guardRules = guardRules;
    }

    /** Puts it on her shelf as it is written, unless it is there, and returns the dish's id. */
    public UUID serve(CorpusRecipe recipe) {
        return madeFrom(recipe)
                .filter(kept -> kept.earlier().isEmpty() && kept.request().equals(recipe.title()))
                .map(KeptDish::recipe)
                .filter(dish -> recipe.id().equals(dish.recipeId())
                        && dish.ingredients().equals(recipe.ingredients())
                        && dish.steps().equals(recipe.steps()))
                .map(Dish::id)
                .findFirst()
                .orElseGet(() -> {
                    Dish dish = dish(UUID.randomUUID(), recipe, Recipe.of(recipe), List.of(), null);
                    dishes.keep(
                            orders.read(recipe.title(), List.of(), MealRules.NONE), recipe.title(), List.of(), dish);
                    return dish.id();
                });
    }

    /** Her marks stay. What was changed for her, such as a swap or the servings, is changed again. */
    public void follow(CorpusRecipe before, CorpusRecipe edited) {
        for (KeptDish kept : madeFrom(before).toList()) {
            Dish dish = remade(kept, edited);
            dishes.replaceRecipe(dish.id(), dish.title(), StoredJson.MAPPER.writeValueAsString(dish));
        }
    }

    private Stream<KeptDish> madeFrom(CorpusRecipe recipe) {
        return dishes
                .madeFrom(
                        recipe.id(),
                        StoredJson.MAPPER.writeValueAsString(recipe.ingredients()),
                        StoredJson.MAPPER.writeValueAsString(recipe.steps()))
                .stream()
                .map(DishRow::kept);
    }

    private Dish remade(KeptDish kept, CorpusRecipe edited) {
        Dish old = kept.recipe();
        Recipe plain = Recipe.of(edited);
        boolean wasAsWritten = !edited.id().equals(old.recipeId())
                || (old.changes().isEmpty() && kept.earlier().isEmpty());
        if (wasAsWritten) {
            return dish(old.id(), edited, plain, List.of(), null);
        }
        Order order = orders.read(kept.request(), kept.earlier(), rulesOf(kept.understood()));
        Adaptation again = guardRules.get().adapter().adapt(plain, order.ofThisDish(), order.understood());
        boolean sound = !again.breaksARule()
                && new RecipeScreen(guardRules.get().lexicon(), order.understood()).mayShow(again.recipe());
        return sound
                ? dish(old.id(), edited, again.recipe(), again.changes(), null)
                : dish(
                        old.id(),
                        edited,
                        plain,
                        List.of(),
                        "This recipe has been edited in your cookbook, and I could not make your changes to it again.");
    }

    /** Those that it was cooked under, whoever's they were. */
    private static MealRules rulesOf(Understood then) {
        Set<Restriction> diets = then.diets().stream()
                .flatMap(label -> Restriction.labelled(label).stream())
                .collect(Collectors.toSet());
        return new MealRules(
                new CookRequest(diets, then.excluded(), then.allergies(), List.of(), null, null), Map.of(), true);
    }

    private static Dish dish(UUID id, CorpusRecipe of, Recipe shown, List<String> changes, @Nullable String notice) {
        Answer lines = shown.answer();
        return new Dish(
                id,
                DishKind.RECIPE,
                lines.title(),
                lines.ingredients(),
                lines.steps(),
                shown.markdown(),
                null,
                Dish.Origin.CORPUS,
                0,
                0,
                List.of(),
                shown.servings(),
                notice,
                of.source(),
                shown.details(),
                changes,
                changes.isEmpty() ? null : of.title(),
                false,
                of.id());
    }
}
