package dev.tadka.cookbook.sense;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.RecipeDetails;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The equipment and the time that a request allows.
 *
 * @param lacking what no step may need. It includes what her choice replaces: the deep frying, for an air fryer
 * @param using what some step must use
 * @param within the longest that it may take from start to table
 */
public record KitchenLimits(
        Set<Equipment> lacking,
        Set<Equipment> using,
        @Nullable Duration within) {
    public static final KitchenLimits NONE = new KitchenLimits(Set.of(), Set.of(), null);

    public KitchenLimits {
        lacking = Collections.unmodifiableSet(new TreeSet<>(lacking));
        using = Collections.unmodifiableSet(new TreeSet<>(using));
    }

    /** Reads a request as people type it. What she says later overrides what she said earlier. */
    public static KitchenLimits read(String request) {
        var reading = new LimitsReading();
        request.lines().forEach(reading::hear);
        return reading.limits();
    }

    /** Whether she asks for speed and names no time. */
    public static boolean isOnlyInAHurry(String request) {
        var reading = new LimitsReading();
        request.lines().forEach(reading::hear);
        return reading.isOnlyInAHurry();
    }

    public boolean allows(Answer recipe, RecipeDetails details) {
        return recipe.steps().stream().allMatch(step -> lackingFor(step).isEmpty())
                && unusedBy(recipe).isEmpty()
                && allowsTime(CookingTime.of(recipe, details));
    }

    /** What the step needs and she lacks. */
    public List<Equipment> lackingFor(String step) {
        return lacking.stream().filter(each -> each.neededBy(step)).toList();
    }

    /** What she asked to cook with and no step uses. Of "oven or air fryer", one is enough. */
    public List<Equipment> unusedBy(Answer recipe) {
        return using.stream().anyMatch(each -> each.neededBy(recipe.steps())) ? List.of() : List.copyOf(using);
    }

    public boolean allowsTime(Duration time) {
        return within == null || time.compareTo(within) <= 0;
    }
}
