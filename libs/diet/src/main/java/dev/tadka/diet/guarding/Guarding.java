package dev.tadka.diet.guarding;

import dev.tadka.diet.check.Findings;
import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import java.util.List;

/** Rules on the lines of one answer to one request. */
public final class Guarding {
    private final RecipeChecker checker;
    private final CookRequest request;

    public Guarding(Lexicon lexicon, CookRequest request) {
        this.checker = new RecipeChecker(lexicon);
        this.request = request;
    }

    public Ruling ingredient(String line) {
        return ruling(checker.checkIngredient(request, line));
    }

    /** A step or a note of a recipe, where "the milk" may be the oat milk of its list. */
    public Ruling step(String line, String title, List<String> ingredients) {
        return ruling(checker.checkStep(request, line, title, ingredients));
    }

    /** A sentence of an answer that is no recipe. */
    public Ruling advice(String line) {
        return ruling(checker.checkAdvice(request, line));
    }

    /** Whether a title names nothing forbidden. Whether its list bears it out is another matter. */
    public Ruling title(String title) {
        return checker.checkTitle(request, title, request.wanted()).stream()
                        .allMatch(claim -> ingredient(claim.term()).mayShow())
                ? Ruling.SHOWN
                : new Ruling(Ruling.Outcome.WITHHELD, "names a forbidden food");
    }

    private Ruling ruling(Findings findings) {
        if (!findings.passes()) {
            return new Ruling(
                    Ruling.Outcome.WITHHELD,
                    "has " + findings.violations().getFirst().term());
        }
        return findings.unknown().isEmpty() || !request.needsKnownIngredients()
                ? Ruling.SHOWN
                : new Ruling(
                        Ruling.Outcome.MARKED,
                        "cannot vouch for " + findings.unknown().getFirst());
    }
}
