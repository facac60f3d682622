package dev.tadka.cookbook.sense;

import dev.tadka.cookbook.Answer;
import dev.tadka.diet.lexicon.Mention;
import dev.tadka.diet.reading.Wording;
import java.util.List;
import java.util.stream.Stream;

/**
 * A recipe with each line read once, for all the checks.
 *
 * @param featured the foods that its title names
 * @param method all the steps as one text
 */
record ReadAnswer(Answer answer, List<Mention> featured, List<ListedFood> foods, List<Step> steps, Wording method) {
    /** Every food that the list or a step names. */
    Stream<Mention> mentions() {
        return Stream.concat(
                foods.stream().flatMap(line -> line.read().mentions().stream()),
                steps.stream().flatMap(step -> step.mentions().stream()));
    }

    boolean says(String cues) {
        return steps.stream().anyMatch(step -> step.says(cues));
    }

    /** The weight of all that has one, with the liquid that only the steps measure. */
    double grams() {
        return foods.stream().mapToDouble(ListedFood::grams).sum() + Liquid.onlyInSteps(this);
    }

    /** Whether {@link #grams} is near the whole: no line that may be bulky lacks a weight. */
    boolean isWeighed() {
        FoodGroup slight = FoodGroup.named("slight");
        return foods.stream().allMatch(food -> food.grams() > 0 || food.is(slight) || food.says("aside"));
    }
}
