package dev.tadka.eval.grading;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.Repetition;
import dev.tadka.cookbook.sense.SenseChecker;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.eval.replay.Exchange;
import java.util.Locale;
import java.util.Optional;

/** What makes an answer useless whatever it contains. Without these, a model that says nothing would break no rule. */
public enum Flaw {
    LOOP,
    CUT_OFF,
    /** It is empty, or is not the whole recipe that was asked for. */
    INCOMPLETE,
    /** No cook would follow it: an absurd amount, an invented food, raw meat. */
    NONSENSE;

    public static Optional<Flaw> of(Exchange exchange, RequestReader reader, SenseChecker sense) {
        String answer = exchange.answer();
        // A loop comes first, since it is also what most often runs into the token limit.
        if (Repetition.loops(answer)) {
            return Optional.of(LOOP);
        }
        if (!exchange.ranToItsEnd()) {
            return Optional.of(exchange.finish().equals("other") ? LOOP : CUT_OFF);
        }
        Answer recipe = Answer.parse(answer);
        boolean whole = exchange.advice()
                ? !answer.isBlank()
                : !recipe.ingredients().isEmpty() && !recipe.steps().isEmpty();
        if (!whole) {
            return Optional.of(INCOMPLETE);
        }
        CookRequest request = reader.read(exchange.request());
        return exchange.advice()
                        || sense.check(exchange.request(), request, request.servings(), recipe)
                                .isEmpty()
                ? Optional.empty()
                : Optional.of(NONSENSE);
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
