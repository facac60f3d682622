package dev.tadka.bench.guard;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.AnswerLine;
import dev.tadka.cookbook.AnswerParser;
import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.check.Violation;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import java.util.LinkedHashSet;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Checks again, from outside the gateway, what the model first wrote and what the cook was sent. */
record Inspector(RequestReader reader, RecipeChecker checker) {
    /**
     * The guard cuts a first attempt off where it steps in, so this is a lower bound. A list that was cut off is not
     * blamed for what it lacks.
     */
    List<Violation> inFirstAttempt(Helping helping) {
        if (helping.rawCalls().isEmpty()) {
            return List.of();
        }
        CookRequest request = reader.read(helping.wish().request());
        var parser = new AnswerParser();
        String raw = helping.rawCalls().getFirst();
        boolean listEnded =
                parser.feed(raw + "\n").stream().anyMatch(line -> line.kind() == AnswerLine.Kind.STEPS_HEADING);
        Answer answer = parser.answer();
        return checker.check(request, answer.title(), answer.ingredients(), answer.steps()).violations().stream()
                .filter(violation -> listEnded
                        || switch (violation.kind()) {
                            case DIET, EXCLUDED -> true;
                            case MISSING -> false;
                            case TITLE ->
                                !checker.checkIngredient(request, violation.term())
                                        .passes();
                        })
                .toList();
    }

    /** In the finished recipe, and in any ingredient that was shown and then withdrawn. */
    List<Violation> shown(Helping helping) {
        CookRequest request = reader.read(helping.wish().request());
        var found = new LinkedHashSet<Violation>();
        JsonNode dish = helping.dish();
        if (dish.has("origin")) {
            found.addAll(checker.check(
                            request,
                            dish.path("title").asString(),
                            Helping.texts(dish.path("ingredients")),
                            Helping.texts(dish.path("steps")))
                    .violations());
        }
        helping.sent().stream()
                .filter(line -> line.event().equals("ingredient"))
                .forEach(line -> found.addAll(
                        checker.checkIngredient(request, line.text()).violations()));
        return List.copyOf(found);
    }
}
