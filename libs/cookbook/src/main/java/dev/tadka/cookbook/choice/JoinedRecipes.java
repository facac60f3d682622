package dev.tadka.cookbook.choice;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.cookbook.RecipeDetails.Group;
import dev.tadka.cookbook.RecipeDetails.Time;
import dev.tadka.cookbook.adapt.Adaptation;
import dev.tadka.cookbook.adapt.Recipe;
import dev.tadka.cookbook.sense.CookingTime;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes two dishes as one recipe, each under its own heading, and the slower one first. */
final class JoinedRecipes {
    private static final Pattern STEP_NUMBERS = Pattern.compile("(?i)\\bsteps? \\d+(?:(?:, | and | to )\\d+)*");
    private static final Pattern NUMBER = Pattern.compile("\\d+");

    private JoinedRecipes() {}

    static Adaptation of(Adaptation main, Adaptation side) {
        boolean mainFirst = time(main.recipe()).compareTo(time(side.recipe())) >= 0;
        Recipe slow = (mainFirst ? main : side).recipe();
        Recipe quick = (mainFirst ? side : main).recipe();
        int steps = slow.answer().steps().size();
        var answer = new Answer(
                name(main.recipe()) + " and " + name(side.recipe()),
                both(slow.answer().ingredients(), quick.answer().ingredients()),
                both(slow.answer().steps(), renumbered(quick.answer().steps(), steps)));
        String start = total(quick).stream()
                .map(time -> " (start " + time.value() + " before serving)")
                .findFirst()
                .orElse("");
        var details = new RecipeDetails(
                null,
                both(slow.details().notes(), renumbered(quick.details().notes(), steps)),
                total(slow),
                List.of(
                        new Group(name(slow), 0),
                        new Group(name(quick), slow.answer().ingredients().size())),
                List.of(new Group(name(slow), 0), new Group(name(quick) + start, steps)));
        return new Adaptation(
                new Recipe(answer, main.recipe().servings(), details),
                both(main.changes(), side.changes()).stream().distinct().toList(),
                main.unmade(),
                main.cost() + side.cost());
    }

    private static List<Time> total(Recipe recipe) {
        return recipe.details().times().stream()
                .filter(time -> time.name().regionMatches(true, 0, "total", 0, "total".length()))
                .toList();
    }

    private static Duration time(Recipe recipe) {
        return CookingTime.of(recipe.answer(), recipe.details());
    }

    private static String name(Recipe recipe) {
        return recipe.answer().title().replaceFirst(" \\([^()]*\\)$", "");
    }

    private static List<String> renumbered(List<String> texts, int by) {
        return texts.stream()
                .map(text -> STEP_NUMBERS
                        .matcher(text)
                        .replaceAll(steps -> NUMBER.matcher(steps.group())
                                .replaceAll(number -> String.valueOf(Long.parseLong(number.group()) + by))))
                .toList();
    }

    private static List<String> both(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
