package dev.tadka.cookbook.sense;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.Wording;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** How long a recipe takes from start to table. */
public final class CookingTime {
    private static final Cues ALONGSIDE = Cues.of(List.of("meanwhile; in the meantime; <. while the|it|that|they"));
    private static final Cues KEEPING = Cues.of(List.of("store|keeps|lasts|stays|within|every|after; up to"));
    private static final Cues INSTEAD = Cues.of(List.of("or|( ~2"));
    private static final Cues TWICE = Cues.of(List.of("on? each|a|per|both side|sides"));

    private CookingTime() {}

    /** The stated total, or else the sum of the steps' times, soaking included. Zero when no time is given. */
    public static Duration of(Answer recipe, RecipeDetails details) {
        return details.times().stream()
                .filter(time -> time.name().toLowerCase(Locale.ROOT).startsWith("total"))
                .flatMap(time -> StatedTime.in(time.value()).stream())
                .map(StatedTime::most)
                .findFirst()
                .orElseGet(() -> ofSteps(recipe.steps()));
    }

    /** The sum of the steps' times, less those that pass while something else cooks. */
    public static Duration ofSteps(List<String> steps) {
        return steps.stream()
                .map(Wording::plain)
                .filter(step -> !ALONGSIDE.anywhereIn(step))
                .map(CookingTime::of)
                .reduce(Duration.ZERO, Duration::plus);
    }

    static Duration of(Wording step) {
        Duration sum = Duration.ZERO;
        for (StatedTime time : StatedTime.in(step.text())) {
            int at = step.indexFrom(time.start());
            if (!KEEPING.shortlyBefore(step, at, 2) && (sum.isZero() || !INSTEAD.endBefore(step, at))) {
                sum = sum.plus(time.most().multipliedBy(TWICE.startAt(step, step.indexFrom(time.end())) ? 2 : 1));
            }
        }
        return sum;
    }
}
