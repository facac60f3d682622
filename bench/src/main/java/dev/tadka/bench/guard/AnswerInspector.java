package dev.tadka.bench.guard;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.AnswerLine;
import dev.tadka.cookbook.AnswerParser;
import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.check.Violation;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import java.util.List;

/** Checks again, from outside the gateway, what the model first wrote and what the cook was sent. */
record AnswerInspector(RequestReader reader, RecipeChecker checker, WordSearch search) {
    /** A line that was sent though it holds forbidden words. */
    record Hit(String request, long seed, String words, String line) {}

    /**
     * The guard cuts a first attempt off where it steps in, so this is a lower bound. A list that was cut off is not
     * blamed for what it lacks.
     */
    List<Violation> inFirstAttempt(GuardOutcome outcome) {
        if (outcome.rawCalls().isEmpty()) {
            return List.of();
        }
        CookRequest request = reader.read(outcome.wish().request());
        var parser = new AnswerParser();
        String raw = outcome.rawCalls().getFirst();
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

    /** By the word list alone, since the guard's own reading cannot find its own misses. Withdrawn lines count too. */
    List<Hit> shown(GuardOutcome outcome) {
        GuardRequest wish = outcome.wish();
        return outcome.everyLine().stream()
                .map(line -> new Hit(
                        wish.request(), wish.seed(), String.join(", ", search.find(wish.unwanted(), line)), line))
                .filter(hit -> !hit.words().isEmpty())
                .toList();
    }
}
