package dev.tadka.gateway.cooking;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.adapt.Recipe;
import dev.tadka.cookbook.sense.Nonsense;
import dev.tadka.cookbook.sense.SenseChecker;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.gateway.guard.Sense;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The sense check for one order. What the model copied from a recipe of hers is not held against it. */
final class OrderSense implements Sense {
    private final SenseChecker checker;
    private final String text;
    private final CookRequest request;
    private final @Nullable Integer servings;
    private final List<Nonsense> inherited;

    OrderSense(SenseChecker checker, Order order, Optional<Recipe> reference) {
        this.checker = checker.forOneRequest();
        this.text = order.ofThisDish();
        this.request = order.understood();
        this.servings = reference.map(Recipe::servings).orElse(request.servings());
        // Without her words, since what it lacks for her request is just what the model is to mend.
        this.inherited = reference
                .map(recipe -> checker.checkOwnWriting("", request.rulesOnly(), servings, recipe.answer()))
                .orElse(List.of());
    }

    @Override
    public boolean allowsIngredient(String line, String title, List<String> earlier) {
        return checker.ingredient(text, line, servings, title, earlier).stream().allMatch(inherited::contains);
    }

    @Override
    public boolean allowsStep(String line, Answer soFar) {
        return checker.step(text, line, soFar).stream().allMatch(inherited::contains);
    }

    @Override
    public Optional<String> faultOf(Answer recipe) {
        return checker.checkOwnWriting(text, request, servings, recipe).stream()
                .filter(nonsense -> !inherited.contains(nonsense))
                .map(Nonsense::explanation)
                .findFirst();
    }

    @Override
    public Optional<String> usualLine(String food) {
        return checker.usualLine(food, servings);
    }
}
