package dev.tadka.gateway.cooking;

import dev.tadka.contract.gateway.AuditRecord.Outcome;
import dev.tadka.contract.gateway.Dish;
import dev.tadka.contract.gateway.DishKind;
import dev.tadka.gateway.GatewaySettings;
import dev.tadka.gateway.audit.AuditLog;
import dev.tadka.gateway.audit.Trace;
import dev.tadka.gateway.guard.Diner;
import dev.tadka.gateway.guard.Effort;
import dev.tadka.gateway.guard.Ending;
import dev.tadka.gateway.guard.Rulebook;
import dev.tadka.gateway.routing.Target;
import dev.tadka.inference.ChatMessage;
import dev.tadka.inference.Completion;
import dev.tadka.inference.Sampling;
import dev.tadka.platform.web.Problems;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.ErrorResponseException;

/** Answers a ticket under the guard, and leaves an audit record. */
@Component
public class Kitchen {
    /**
     * A finished answer, and what it cost.
     *
     * @param usage of all the calls to the model together
     */
    public record Served(Dish dish, Ending ending, Completion.Usage usage) {}

    private final Supplier<Rulebook> rulebook;
    private final RecipeCook recipeCook;
    private final Adviser adviser;
    private final ChatWriter chatWriter;
    private final AuditLog audit;
    private final GatewaySettings settings;
    private final Clock clock;

    Kitchen(
            Supplier<Rulebook> rulebook,
            RecipeCook recipeCook,
            Adviser adviser,
            ChatWriter chatWriter,
            AuditLog audit,
            GatewaySettings settings,
            Clock clock) {
        this.rulebook = rulebook;
        this.recipeCook = recipeCook;
        this.adviser = adviser;
        this.chatWriter = chatWriter;
        this.audit = audit;
        this.settings = settings;
        this.clock = clock;
    }

    /** A ticket with the gateway's own sampling. An order that contradicts itself is refused with a question. */
    public Ticket ticket(String route, Order order, Optional<Target> target, long seed) {
        String question = order.understood().question();
        if (question != null) {
            ErrorResponseException refusal = Problems.of(HttpStatus.UNPROCESSABLE_CONTENT, question);
            refusal.getBody().setProperty("question", question);
            throw refusal;
        }
        Sampling sampling = Sampling.of(settings.maxTokens(), settings.temperature())
                .withTopP(0.95)
                .breakingLoops();
        return new Ticket(
                route,
                order,
                target,
                List.of(ChatMessage.user(order.prompt())),
                sampling,
                seed,
                order.kind() == DishKind.RECIPE ? Ticket.Shape.RECIPE : Ticket.Shape.ADVICE,
                Ticket.Bounds.NONE,
                Approach.USUAL);
    }

    /**
     * Shows the diner each line as it passes, and returns the whole. The text of a chat or of JSON comes as steps that
     * keep their white space, so that they join up into the answer.
     *
     * @throws ErrorResponseException in words for the cook, when there is nothing that may be handed to her
     */
    public Served serve(Ticket ticket, Diner diner) {
        Trace trace = ticket.trace(clock);
        var effort = new Effort(rulebook.get().limits());
        try {
            Served served = serve(ticket, new AuditedDiner(diner, trace), trace, effort);
            boolean fromModel = served.dish().origin() == Dish.Origin.MODEL;
            trace.answered(
                    fromModel ? Outcome.MODEL : Outcome.CORPUS, served.dish().markdown());
            return served;
        } finally {
            audit.add(trace.finish(true, effort.repairs()));
        }
    }

    private Served serve(Ticket ticket, Diner diner, Trace trace, Effort effort) {
        return switch (ticket.shape()) {
            case RECIPE -> recipeCook.cook(ticket, diner, trace, effort);
            case ADVICE -> adviser.answer(ticket, diner, trace, effort);
            case CHAT, JSON -> chatWriter.answer(ticket, diner, trace, effort);
        };
    }
}
