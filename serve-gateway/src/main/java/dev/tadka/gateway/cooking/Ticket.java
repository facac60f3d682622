package dev.tadka.gateway.cooking;

import dev.tadka.gateway.audit.Trace;
import dev.tadka.gateway.routing.Target;
import dev.tadka.inference.ChatMessage;
import dev.tadka.inference.Sampling;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * An order, with all that is needed to put it to a model.
 *
 * @param route the path that was called, for the audit
 * @param target empty while no model has a route
 * @param mostSentences bounds a plain answer
 * @param grounded whether the prompt shows a recipe of the corpus; null to ask the model as it was taught
 */
public record Ticket(
        String route,
        Order order,
        Optional<Target> target,
        List<ChatMessage> messages,
        Sampling sampling,
        long seed,
        int mostSentences,
        @Nullable Boolean grounded) {

    /** Small enough for JavaScript to read back exactly. */
    public static long seedOr(@Nullable Long given) {
        return given != null ? given : ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);
    }

    public Ticket withGrounding(@Nullable Boolean wanted) {
        return new Ticket(route, order, target, messages, sampling, seed, mostSentences, wanted);
    }

    Trace trace() {
        return new Trace(route, order.prompt(), target, seed);
    }
}
