package dev.tadka.gateway.cooking;

import dev.tadka.cookbook.Answer;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.gateway.GatewaySettings;
import dev.tadka.gateway.audit.AuditLog;
import dev.tadka.gateway.audit.AuditRecord.Outcome;
import dev.tadka.gateway.audit.Trace;
import dev.tadka.gateway.backend.Admission;
import dev.tadka.gateway.backend.Replicas;
import dev.tadka.gateway.backend.ServedModel;
import dev.tadka.gateway.corpus.FallbackCorpus;
import dev.tadka.gateway.guard.Diner;
import dev.tadka.gateway.guard.Effort;
import dev.tadka.gateway.guard.Pen;
import dev.tadka.gateway.guard.ProseGuard;
import dev.tadka.gateway.guard.RecipeGuard;
import dev.tadka.gateway.guard.Rulebook;
import dev.tadka.gateway.routing.Target;
import dev.tadka.inference.ChatMessage;
import dev.tadka.inference.Completion;
import dev.tadka.inference.InferenceFailed;
import dev.tadka.inference.Sampling;
import dev.tadka.platform.web.Problems;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.ErrorResponseException;

/** Answers a ticket from its model under the guard, or else from the corpus, and leaves an audit record either way. */
@Component
public class Kitchen {
    private static final int ADVICE_SENTENCES = 5;
    private static final int RETRY_SECONDS = 5;

    /**
     * A finished answer, and what it cost.
     *
     * @param usage of all the calls to the model together
     */
    public record Served(Dish dish, Completion.Usage usage) {}

    private final Supplier<Rulebook> rulebook;
    private final Replicas replicas;
    private final Prompting prompting;
    private final FallbackCorpus corpus;
    private final CorpusCook corpusCook;
    private final AuditLog audit;
    private final GatewaySettings settings;

    Kitchen(
            Supplier<Rulebook> rulebook,
            Replicas replicas,
            Prompting prompting,
            FallbackCorpus corpus,
            CorpusCook corpusCook,
            AuditLog audit,
            GatewaySettings settings) {
        this.rulebook = rulebook;
        this.replicas = replicas;
        this.prompting = prompting;
        this.corpus = corpus;
        this.corpusCook = corpusCook;
        this.audit = audit;
        this.settings = settings;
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
                ADVICE_SENTENCES,
                null);
    }

    /**
     * Shows the diner each line as it passes, and returns the whole.
     *
     * @throws ErrorResponseException in words for the cook, when there is nothing that may be handed to her
     */
    public Served serve(Ticket ticket, Diner diner) {
        Trace trace = ticket.trace();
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
        boolean modelAnswered = false;
        if (ticket.target().isPresent()) {
            ServedModel model = ticket.target().get().model();
            var pen = new ModelPen(
                    replicas, model, prompting.messages(ticket, model, trace), ticket, trace, settings.answerTimeout());
            try {
                Optional<Dish> dish = fromModel(ticket, pen, diner, trace.id(), effort);
                if (dish.isPresent()) {
                    return new Served(dish.get(), pen.usage());
                }
                modelAnswered = true;
            } catch (InferenceFailed e) {
                trace.failed(e);
                if (e.kind() == InferenceFailed.Kind.CANCELLED) {
                    throw Admission.comeBack(HttpStatus.SERVICE_UNAVAILABLE, "This was cut off.", RETRY_SECONDS);
                }
                modelAnswered = e.kind() == InferenceFailed.Kind.PROMPT_TOO_LONG;
            }
        }
        return new Served(fromCorpus(ticket, diner, trace.id(), modelAnswered), new Completion.Usage(0, 0));
    }

    private Optional<Dish> fromModel(Ticket ticket, Pen pen, Diner diner, UUID id, Effort effort) {
        CookRequest request = ticket.order().understood();
        return switch (ticket.order().kind()) {
            case RECIPE ->
                new RecipeGuard(rulebook.get(), corpus, request, diner, effort)
                        .cook(pen)
                        .map(recipe -> dish(
                                ticket, id, recipe.answer(), recipe.answer().markdown(), recipe.unverified(), effort));
            case ANSWER ->
                new ProseGuard(rulebook.get(), request, ticket.mostSentences(), diner, effort)
                        .answer(pen)
                        .map(prose -> {
                            var answer = new Answer(ticket.order().text(), List.of(), prose.sentences());
                            return dish(ticket, id, answer, prose.text(), List.of(), effort);
                        });
        };
    }

    private Dish fromCorpus(Ticket ticket, Diner diner, UUID id, boolean modelAnswered) {
        String why = modelAnswered
                ? "I could not come up with a new recipe that keeps to your request"
                : "I can't write new recipes just now";
        if (ticket.order().kind() == Order.Kind.ANSWER) {
            throw nothing(
                    modelAnswered,
                    modelAnswered
                            ? "I could not come up with an answer that keeps to your rules."
                            : "I can't answer questions just now. Please try again in a while.");
        }
        return corpusCook
                .offer(ticket, id, why, diner)
                .orElseThrow(() -> nothing(modelAnswered, why + ", and there is none in your collection that fits."));
    }

    private static ErrorResponseException nothing(boolean modelAnswered, String detail) {
        return modelAnswered
                ? Problems.of(HttpStatus.UNPROCESSABLE_CONTENT, detail)
                : Admission.comeBack(HttpStatus.SERVICE_UNAVAILABLE, detail, RETRY_SECONDS);
    }

    private static Dish dish(
            Ticket ticket, UUID id, Answer answer, String markdown, List<String> unverified, Effort effort) {
        return new Dish(
                id,
                ticket.order().kind(),
                answer.title(),
                answer.ingredients(),
                answer.steps(),
                markdown,
                ticket.target().map(Target::name).orElse(null),
                Dish.Origin.MODEL,
                effort.repairs().size(),
                ticket.seed(),
                unverified,
                ticket.order().understood().servings(),
                null,
                null);
    }
}
