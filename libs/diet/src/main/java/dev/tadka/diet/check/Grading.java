package dev.tadka.diet.check;

import dev.tadka.diet.reading.FoodMention;
import dev.tadka.diet.reading.FoodRole;
import dev.tadka.diet.reading.ReadLine;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The lenient policy. A grader cannot ask again, so it must be fair to any prose that only speaks of a food. */
final class Grading {
    private static final Set<FoodRole> SPOKEN_OF =
            EnumSet.of(FoodRole.PLAINLY_ABSENT, FoodRole.LEFT_OUT, FoodRole.COMPARED, FoodRole.DESCRIBED);

    private Grading() {}

    /** Whether the line puts the food into the dish, or on the table. */
    static boolean isUse(FoodMention food) {
        return !SPOKEN_OF.contains(food.role());
    }

    static List<FoodMention> uses(ReadLine line) {
        return line.mentions().stream().filter(Grading::isUse).toList();
    }
}
