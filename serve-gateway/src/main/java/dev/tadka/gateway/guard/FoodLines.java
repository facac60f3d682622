package dev.tadka.gateway.guard;

import dev.tadka.cookbook.amount.Scaling;
import dev.tadka.diet.check.Agreement;
import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.Mention;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.text.English;
import java.util.List;
import java.util.Optional;

/** Words the lines that the guard adds where a list and its steps disagree, each with an amount if one can be had. */
final class FoodLines {
    private final Lexicon lexicon;
    private final RecipeChecker checker;
    private final Agreement agreement;
    private final Sense sense;
    private final CookRequest request;

    FoodLines(GuardRules guardRules, Sense sense, CookRequest request) {
        this.lexicon = guardRules.lexicon();
        this.checker = guardRules.checker();
        this.agreement = new Agreement(lexicon);
        this.sense = sense;
        this.request = request;
    }

    /** The names, as the list has them, of listed foods that no step uses. */
    List<String> unused(List<String> ingredients, List<String> steps) {
        return agreement.unused(ingredients, steps, this::isWanted);
    }

    /** Lines for the foods that a step uses and the list lacks. */
    List<String> unlisted(String step, List<String> ingredients, String title) {
        return agreement.unlisted(step, ingredients, title).stream()
                .map(food -> lineFor(food, step))
                .toList();
    }

    /** Equal for two lines that list the same thing. */
    Object identity(String line) {
        return agreement.identity(line);
    }

    /** The start of a line that gives this food in a usual amount, such as "200 g spinach". */
    Optional<String> usualAmount(String name) {
        return sense.usualLine(name)
                .filter(line -> checker.checkIngredient(request, line).passes());
    }

    /** The line of a food whose amount makes no sense, with the usual amount in its place. */
    Optional<String> inUsualAmount(String line) {
        return lexicon.readIngredientLine(line).mentions().stream()
                .findFirst()
                .flatMap(food -> usualAmount(food.text()));
    }

    boolean isWanted(String line) {
        return request.wanted().stream().anyMatch(food -> checker.supplies(line, food));
    }

    private String lineFor(Mention food, String step) {
        return Scaling.measureBefore(step, food.start())
                .map(amount -> amount + food.text())
                .or(() -> usualAmount(food.text()))
                .orElse(English.capitalised(food.text()) + ", as needed");
    }
}
