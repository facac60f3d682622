package dev.tadka.cookbook.adapt;

import dev.tadka.cookbook.Answer;
import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.guarding.Guarding;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.Intent;
import dev.tadka.diet.request.RequestReader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Changes a recipe by rule to meet a request. Safe to share between threads. */
public final class RecipeAdapter {
    private final Lexicon lexicon;

    public RecipeAdapter(Lexicon lexicon) {
        this.lexicon = lexicon;
    }

    /**
     * @param text her words; for a follow-up, only the latest message
     * @param request all the rules in force
     */
    public Adaptation adapt(Recipe recipe, String text, CookRequest request) {
        Answer answer = recipe.answer();
        var guarding = new Guarding(lexicon, request);
        var unmade = new ArrayList<Unmade>();
        Stream.of(answer.ingredients(), answer.steps(), recipe.details().lines(), List.of(answer.title()))
                .flatMap(List::stream)
                .filter(line -> !guarding.step(line, answer.title(), answer.ingredients()).mayShow())
                .forEach(line -> unmade.add(new Unmade(Unmade.Kind.FORBIDDEN_FOOD, line)));
        new RecipeChecker(lexicon)
                .missing(request, answer.ingredients())
                .forEach(missing -> unmade.add(new Unmade(Unmade.Kind.WANTED_FOOD, missing.term())));
        return new Adaptation(recipe, List.of(), unmade, 0);
    }

    /** Whether a later message changes the dish on show, rather than asks for another dish or asks a question. */
    public boolean asksForChange(String followUp) {
        return new RequestReader(lexicon).intentOf(followUp) == Intent.UNSTATED;
    }
}
