package dev.tadka.gateway.cooking;

import dev.tadka.contract.gateway.Dish;
import dev.tadka.contract.gateway.DishKind;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.gateway.audit.Trace;
import dev.tadka.gateway.guard.ProseGuard.Prose;
import dev.tadka.gateway.routing.RoutedModel;
import dev.tadka.inference.ChatMessage;
import dev.tadka.inference.Sampling;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * An order, with all that is needed to put it to a model.
 *
 * @param route the path that was called, for the audit
 * @param target empty while no model has a route
 */
public record ModelOrder(
        String route,
        Order order,
        Optional<RoutedModel> target,
        List<ChatMessage> messages,
        Sampling sampling,
        long seed,
        Shape shape,
        Bounds bounds,
        Approach approach) {

    /** What the answer is to look like, which decides how the model is asked and which guard reads it. */
    public enum Shape {
        RECIPE,
        /** A few sentences on the cook's question. */
        ADVICE,
        /** Whatever the caller's own messages ask for. */
        CHAT,
        JSON
    }

    /**
     * What a caller holds the answer to.
     *
     * @param tokens for all the calls to the model together
     * @param stop the texts that end an answer other than a recipe, whose guard needs all its lines
     */
    public record Bounds(
            int tokens, List<String> stop, @Nullable JsonNode schema) {
        public static final Bounds NONE = new Bounds(Integer.MAX_VALUE, List.of(), null);
    }

    /** Small enough for JavaScript to read back exactly. */
    public static long seedOr(@Nullable Long given) {
        return given != null ? given : ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);
    }

    public ModelOrder with(Approach wanted) {
        return new ModelOrder(route, order, target, messages, sampling, seed, shape, bounds, wanted);
    }

    /** For a model that writes from a recipe: llama-server's loop breaker would weigh against each line that it copies. */
    ModelOrder copying() {
        var plain = Sampling.of(sampling.maxTokens(), sampling.temperature()).withTopP(sampling.topP());
        return new ModelOrder(route, order, target, messages, plain, seed, shape, bounds, approach);
    }

    Trace trace(Clock clock) {
        return new Trace(route, order.prompt(), target, seed, clock);
    }

    /**
     * A plain answer.
     *
     * @param writer null for a note of the corpus
     */
    Dish answer(
            Trace trace,
            Prose prose,
            @Nullable RoutedModel writer,
            int repairs,
            @Nullable String notice,
            CorpusRecipe.@Nullable Source source) {
        return new Dish(
                trace.id(),
                DishKind.ANSWER,
                order.text(),
                List.of(),
                prose.sentences(),
                prose.text(),
                writer == null ? null : writer.name(),
                writer == null ? Dish.Origin.CORPUS : Dish.Origin.MODEL,
                repairs,
                seed,
                prose.unverified(),
                null,
                notice,
                source,
                RecipeDetails.NONE,
                List.of(),
                null,
                false,
                null);
    }
}
