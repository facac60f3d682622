package dev.tadka.gateway.cooking;

import dev.tadka.contract.gateway.Dish;
import dev.tadka.contract.gateway.DishKind;
import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.cookbook.Unmade;
import dev.tadka.cookbook.adapt.Adaptation;
import dev.tadka.cookbook.adapt.Recipe;
import dev.tadka.cookbook.choice.Candidate;
import dev.tadka.cookbook.choice.ModelChanges;
import dev.tadka.cookbook.choice.RecipeScreen;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.gateway.guard.GuardedRecipe;
import dev.tadka.gateway.guard.LineReceiver;
import dev.tadka.gateway.guard.RepairBudget;
import dev.tadka.gateway.routing.RoutedModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes the dish that she is handed, saying truly who wrote it, what was changed and what was not. For one order. */
record RecipeDishes(Lexicon lexicon, ModelOrder modelOrder, StartingRecipes starts, UUID id, LineReceiver receiver) {
    Dish byRule(Candidate ready) {
        boolean idle = starts.edited() != null && ready.adaptation().changes().isEmpty();
        return shown(ready, idle ? "I changed nothing: as far as I can tell, it already meets that." : null, false);
    }

    /**
     * The best that rules could do, with what it lacks.
     *
     * @param modelAnswered false when the model could not be reached, so that a later try may succeed
     */
    Dish fallback(boolean modelAnswered) {
        boolean edits = starts.edited() != null;
        String why = modelAnswered
                ? "I could not write " + (edits ? "that change" : "a sound recipe for that")
                : "I can't write new recipes just now";
        return nearest(why)
                .orElseThrow(() -> CookRefusals.nothing(
                        modelAnswered, why + (edits ? "." : ", and there is none in your collection that fits.")));
    }

    /**
     * The same, for an order that the model is not trusted with.
     *
     * @param title of a recipe that she might ask for instead
     */
    Dish withoutTheModel(Supplier<Optional<String>> title) {
        boolean hasTheDish = starts.choice().candidates().stream().anyMatch(Candidate::isTheDish);
        String why = starts.edited() != null
                ? "I cannot make that change"
                : hasTheDish || starts.choice().dish() == null
                        ? "I have no recipe that meets all of that"
                        : "I have no recipe for that dish";
        return nearest(why)
                .orElseThrow(() -> CookRefusals.nothing(
                        true,
                        why + ", and the model has not passed its evaluation, so I will not let it guess."
                                + title.get()
                                        .map(" The nearest is %s."::formatted)
                                        .orElse("")));
    }

    private Optional<Dish> nearest(String why) {
        return starts.choice().candidates().stream()
                .filter(candidate ->
                        !candidate.adaptation().breaksARule() && (starts.edited() != null || hasHerFoods(candidate)))
                .findFirst()
                .map(nearest -> shown(nearest, why + shortfallOf(nearest), true));
    }

    private String shortfallOf(Candidate nearest) {
        String unmet = nearest.adaptation().unmade().stream()
                .map(each -> (each.kind() == Unmade.Kind.WANTED_FOOD ? "with " : "") + each.words())
                .collect(Collectors.joining(", or "));
        return (starts.edited() != null ? "." : ", so this is the nearest one in your collection.")
                + (nearest.isTheDish() ? "" : " It is another dish than you asked for.")
                + (unmet.isEmpty() ? "" : " It is not made " + unmet + ".");
    }

    /** @param base what the model was shown to write from */
    Dish byModel(GuardedRecipe written, Optional<Candidate> base, RepairBudget budget) {
        Answer answer = written.answer();
        var changes = new ArrayList<String>();
        base.ifPresent(shown -> {
            changes.addAll(shown.adaptation().changes());
            changes.addAll(ModelChanges.between(shown.reference().recipe(), answer, lexicon));
        });
        Integer servings = base.map(shown -> shown.adaptation().recipe().servings())
                .orElse(modelOrder.order().understood().servings());
        // The base's times and notes may be untrue of what the model made of it.
        var recipe = new Recipe(answer, servings, RecipeDetails.NONE);
        return ofModel(written, recipe.markdown(), servings, base, changes, budget);
    }

    /** The lines that had passed when the caller's tokens ran out. */
    Dish cutShort(GuardedRecipe part, RepairBudget budget) {
        return ofModel(part, RecipeSoFar.markdown(part.answer()), null, Optional.empty(), List.of(), budget);
    }

    private Dish ofModel(
            GuardedRecipe written,
            String markdown,
            @Nullable Integer servings,
            Optional<Candidate> base,
            List<String> changes,
            RepairBudget budget) {
        Answer answer = written.answer();
        boolean unknownDish = starts.choice().dish() != null
                && starts.choice().candidates().stream().noneMatch(Candidate::isTheDish);
        return new Dish(
                id,
                DishKind.RECIPE,
                answer.title(),
                answer.ingredients(),
                answer.steps(),
                markdown,
                modelOrder.target().map(RoutedModel::name).orElse(null),
                Dish.Origin.MODEL,
                budget.repairs().size(),
                modelOrder.seed(),
                written.unverified(),
                servings,
                unknownDish ? "Your collection does not have this dish, and the model may not know it well." : null,
                base.map(Candidate::source).orElse(null),
                RecipeDetails.NONE,
                changes,
                base.map(Candidate::title).orElse(null),
                false,
                base.map(Candidate::recipeId)
                        .orElse(starts.edited() == null ? null : starts.edited().recipeId()));
    }

    private Dish shown(Candidate candidate, @Nullable String notice, boolean fallback) {
        Adaptation adaptation = candidate.adaptation();
        Recipe recipe = adaptation.recipe();
        Answer answer = recipe.answer();
        List<String> unverified = new RecipeScreen(lexicon, modelOrder.order().understood()).marked(answer);
        answer.ingredients().forEach(line -> receiver.ingredient(line, unverified.contains(line)));
        receiver.title(answer.title());
        answer.steps().forEach(receiver::step);
        OnShow edited = starts.edited();
        return new Dish(
                id,
                DishKind.RECIPE,
                answer.title(),
                answer.ingredients(),
                answer.steps(),
                recipe.markdown(),
                edited == null ? null : edited.model(),
                edited == null ? Dish.Origin.CORPUS : edited.origin(),
                0,
                modelOrder.seed(),
                unverified,
                recipe.servings(),
                notice,
                candidate.source(),
                recipe.details(),
                adaptation.changes(),
                adaptation.changes().isEmpty() ? null : candidate.title(),
                fallback,
                edited == null ? candidate.recipeId() : edited.recipeId());
    }

    private static boolean hasHerFoods(Candidate candidate) {
        return candidate.adaptation().unmade().stream().noneMatch(each -> each.kind() == Unmade.Kind.WANTED_FOOD);
    }
}
