package dev.tadka.gateway.cooking;

import dev.tadka.contract.gateway.AuditRecord.Outcome;
import dev.tadka.contract.gateway.Dish;
import dev.tadka.contract.gateway.DishKind;
import dev.tadka.gateway.GatewaySettings;
import dev.tadka.gateway.audit.AuditLog;
import dev.tadka.gateway.audit.Trace;
import dev.tadka.gateway.guard.Ending;
import dev.tadka.gateway.guard.GuardRules;
import dev.tadka.gateway.guard.LineReceiver;
import dev.tadka.gateway.guard.RepairBudget;
import dev.tadka.gateway.routing.RoutedModel;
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

/** Answers a model order under the guard, and leaves an audit record. */
@Component
public class OrderDispatcher {
    /**
     * A finished answer, and what it cost.
     *
     * @param usage of all the calls to the model together
     */
    public record Served(Dish dish, Ending ending, Completion.Usage usage) {}

    private final Supplier<GuardRules> guardRules;
    private final RecipeAnswerer recipeCook;
    private final QuestionAnswerer questions;
    private final ChatWriter chatWriter;
    private final AuditLog audit;
    private final GatewaySettings settings;
    private final Clock clock;

    OrderDispatcher(
            Supplier<GuardRules> guardRules,
            RecipeAnswerer recipeCook,
            QuestionAnswerer questions,
            ChatWriter chatWriter,
            AuditLog audit,
            GatewaySettings settings,
            Clock clock) {
        this.guardRules = guardRules;
        this.recipeCook = recipeCook;
        this.questions = questions;
        this.chatWriter = chatWriter;
        this.audit = audit;
        this.settings = settings;
        this.clock = clock;
    }

    /** A model order with the gateway's own sampling. An order that contradicts itself is refused with a question. */
    public ModelOrder modelOrder(String route, Order order, Optional<RoutedModel> target, long seed) {
        String question = order.understood().question();
        if (question != null) {
            ErrorResponseException refusal = Problems.of(HttpStatus.UNPROCESSABLE_CONTENT, question);
            refusal.getBody().setProperty("question", question);
            throw refusal;
        }
        Sampling sampling = Sampling.of(settings.maxTokens(), settings.temperature())
                .withTopP(0.95)
                .breakingLoops();
        return new ModelOrder(
                route,
                order,
                target,
                List.of(ChatMessage.user(order.prompt())),
                sampling,
                seed,
                order.kind() == DishKind.RECIPE ? ModelOrder.Shape.RECIPE : ModelOrder.Shape.ADVICE,
                ModelOrder.Bounds.NONE,
                Approach.USUAL);
    }

    /**
     * Shows the receiver each line as it passes, and returns the whole. The text of a chat or of JSON comes as steps that
     * keep their white space, so that they join up into the answer.
     *
     * @throws ErrorResponseException in words for the cook, when there is nothing that may be handed to her
     */
    public Served serve(ModelOrder modelOrder, LineReceiver receiver) {
        Trace trace = modelOrder.trace(clock);
        var budget = new RepairBudget(guardRules.get().limits());
        try {
            Served served = serve(modelOrder, new AuditedLineReceiver(receiver, trace), trace, budget);
            boolean fromModel = served.dish().origin() == Dish.Origin.MODEL;
            trace.answered(
                    fromModel ? Outcome.MODEL : Outcome.CORPUS, served.dish().markdown());
            return served;
        } finally {
            audit.add(trace.finish(true, budget.repairs()));
        }
    }

    private Served serve(ModelOrder modelOrder, LineReceiver receiver, Trace trace, RepairBudget budget) {
        return switch (modelOrder.shape()) {
            case RECIPE -> recipeCook.cook(modelOrder, receiver, trace, budget);
            case ADVICE -> questions.answer(modelOrder, receiver, trace, budget);
            case CHAT, JSON -> chatWriter.answer(modelOrder, receiver, trace, budget);
        };
    }
}
