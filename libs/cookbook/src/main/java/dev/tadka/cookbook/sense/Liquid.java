package dev.tadka.cookbook.sense;

import dev.tadka.cookbook.amount.Amount;
import dev.tadka.cookbook.amount.MeasuredLine;
import dev.tadka.cookbook.amount.Unit;
import dev.tadka.diet.lexicon.Mention;
import java.util.OptionalDouble;

/** How much liquid a recipe has, in its list and in its steps. */
final class Liquid {
    private static final FoodGroup LIQUID = FoodGroup.named("liquid");
    private static final FoodGroup JUICY = FoodGroup.named("juicy");
    private static final int LONGEST_MEASURE = 5;

    private Liquid() {}

    /** In millilitres, with half the weight of juicy foods. Empty when some of it is not measured. */
    static OptionalDouble of(ReadAnswer recipe) {
        double total = onlyInSteps(recipe);
        for (ListedFood food : recipe.foods()) {
            if (food.foods().stream().anyMatch(LIQUID::has)) {
                if (food.grams() == 0 || !food.is(LIQUID)) {
                    return OptionalDouble.empty();
                }
                total += food.grams();
            } else if (food.is(JUICY)) {
                total += food.grams() / 2;
            }
        }
        boolean unmeasured = recipe.steps().stream()
                .anyMatch(step -> step.mentions().stream()
                        .anyMatch(mention -> isUnlisted(mention, recipe) && measureBefore(mention, step) == 0));
        return unmeasured ? OptionalDouble.empty() : OptionalDouble.of(total);
    }

    static double onlyInSteps(ReadAnswer recipe) {
        return recipe.steps().stream()
                .flatMapToDouble(step -> step.mentions().stream()
                        .filter(mention -> isUnlisted(mention, recipe))
                        .mapToDouble(mention -> measureBefore(mention, step)))
                .sum();
    }

    private static boolean isUnlisted(Mention mention, ReadAnswer recipe) {
        return LIQUID.has(mention.ingredient())
                && recipe.foods().stream()
                        .flatMap(listed -> listed.foods().stream())
                        .noneMatch(food -> food.isA(mention.ingredient()));
    }

    private static double measureBefore(Mention liquid, Step step) {
        int at = step.words().indexFrom(liquid.start());
        int from = at;
        while (from > at - LONGEST_MEASURE && !SenseCues.get("before-a-measure").endBefore(step.words(), from)) {
            from--;
        }
        return MeasuredLine.parse(step.text().substring(step.words().at(from).start(), liquid.end()))
                .amount()
                .filter(amount -> amount.unit().kind() == Unit.Kind.VOLUME)
                .map(amount -> amount.in(Unit.ML))
                .map(Amount::middle)
                .orElse(0.0);
    }
}
