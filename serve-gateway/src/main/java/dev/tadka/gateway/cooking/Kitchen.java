package dev.tadka.gateway.cooking;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.diet.guarding.Guarding;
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
import dev.tadka.gateway.guard.Ending;
import dev.tadka.gateway.guard.JsonGuard;
import dev.tadka.gateway.guard.Pen;
import dev.tadka.gateway.guard.Pieces;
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
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.ErrorResponseException;

/** Answers a ticket from its model under the guard, or else from the corpus, and leaves an audit record either way. */
@Component
public class Kitchen {
    private static final int RETRY_SECONDS = 5;

    /**
     * A finished answer, and what it cost.
     *
     * @param usage of all the calls to the model together
     */
    public record Served(Dish dish, Ending ending, Completion.Usage usage) {}

    /** What a model wrote, as far as it passed. */
    private record Written(Answer answer, String markdown, List<String> unverified, Ending ending) {}

    private final Supplier<Rulebook> rulebook;
    private final Replicas replicas;
    private final Prompting prompting;
    private final FallbackCorpus corpus;
    private final CorpusCook corpusCook;
    private final Adviser adviser;
    private final AuditLog audit;
    private final GatewaySettings settings;

    Kitchen(
            Supplier<Rulebook> rulebook,
            Replicas replicas,
            Prompting prompting,
            FallbackCorpus corpus,
            CorpusCook corpusCook,
            Adviser adviser,
            AuditLog audit,
            GatewaySettings settings) {
        this.rulebook = rulebook;
        this.replicas = replicas;
        this.prompting = prompting;
        this.corpus = corpus;
        this.corpusCook = corpusCook;
        this.adviser = adviser;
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
                order.kind() == Order.Kind.RECIPE ? Ticket.Shape.RECIPE : Ticket.Shape.ADVICE,
                Ticket.Bounds.NONE,
                null);
    }

    /**
     * Shows the diner each line as it passes, and returns the whole. The text of a chat or of JSON comes as steps that
     * keep their white space, so that they join up into the answer.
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
        if (ticket.shape() == Ticket.Shape.ADVICE) {
            return adviser.answer(ticket, diner, trace, effort);
        }
        boolean modelAnswered = false;
        var usage = new Completion.Usage(0, 0);
        if (ticket.target().isPresent()) {
            ServedModel model = ticket.target().get().model();
            var pen = new ModelPen(
                    replicas, model, prompting.messages(ticket, model, trace), ticket, trace, settings.answerTimeout());
            try {
                Optional<Written> written = fromModel(ticket, pen, diner, effort);
                if (written.isPresent()) {
                    return new Served(
                            dish(ticket, trace.id(), written.get(), effort),
                            written.get().ending(),
                            pen.usage());
                }
                modelAnswered = true;
            } catch (InferenceFailed e) {
                trace.failed(e);
                if (e.kind() == InferenceFailed.Kind.CANCELLED) {
                    throw Admission.comeBack(HttpStatus.SERVICE_UNAVAILABLE, "This was cut off.", RETRY_SECONDS);
                }
                modelAnswered = e.kind() == InferenceFailed.Kind.PROMPT_TOO_LONG;
            }
            usage = pen.usage();
        }
        return new Served(fromCorpus(ticket, diner, trace.id(), modelAnswered), Ending.WHOLE, usage);
    }

    private Optional<Written> fromModel(Ticket ticket, ModelPen pen, Diner diner, Effort effort) {
        return switch (ticket.shape()) {
            case RECIPE -> recipe(ticket, pen, diner, effort);
            case ADVICE, CHAT -> prose(ticket, ProseGuard.Style.CHAT, pen, diner::step, effort);
            case JSON -> json(ticket, pen, diner, effort);
        };
    }

    private Optional<Written> recipe(Ticket ticket, ModelPen pen, Diner diner, Effort effort) {
        var soFar = new RecipeSoFar(diner, pen::isOutOfTokens);
        try {
            return new RecipeGuard(rulebook.get(), corpus, ticket.order().understood(), soFar, effort)
                    .cook(pen)
                    .map(recipe -> new Written(
                            recipe.answer(), recipe.answer().markdown(), recipe.unverified(), Ending.WHOLE));
        } catch (ModelPen.OutOfTokens _) {
            String title = Pieces.visible(Answer.parse(pen.lastDraft()).title());
            Answer cut = soFar.answer(guarding(ticket).title(title).mayShow() ? title : "");
            return Optional.of(new Written(cut, RecipeSoFar.markdown(cut), soFar.unverified(), Ending.LIMIT));
        }
    }

    private Optional<Written> prose(
            Ticket ticket, ProseGuard.Style style, Pen pen, Consumer<String> shown, Effort effort) {
        return new ProseGuard(guarding(ticket), style, shown, effort)
                .answer(pen)
                .map(prose -> {
                    var answer = new Answer(ticket.order().text(), List.of(), prose.sentences());
                    return new Written(answer, prose.text(), prose.unverified(), prose.ending());
                });
    }

    private Optional<Written> json(Ticket ticket, Pen pen, Diner diner, Effort effort) {
        boolean mayBeStopped = !ticket.bounds().stop().isEmpty();
        return new JsonGuard(guarding(ticket), rulebook.get().lexicon(), mayBeStopped, effort)
                .answer(pen)
                .map(json -> {
                    diner.step(json.text());
                    var answer = new Answer(ticket.order().text(), List.of(), List.of());
                    return new Written(answer, json.text(), List.of(), json.ending());
                });
    }

    private Guarding guarding(Ticket ticket) {
        return new Guarding(
                rulebook.get().lexicon(), ticket.order().understood().rulesOnly());
    }

    private Dish fromCorpus(Ticket ticket, Diner diner, UUID id, boolean modelAnswered) {
        String why = modelAnswered
                ? "I could not come up with a new recipe that keeps to your request"
                : "I can't write new recipes just now";
        if (ticket.shape() != Ticket.Shape.RECIPE) {
            String wanted = ticket.shape() == Ticket.Shape.JSON ? "valid JSON" : "an answer";
            throw nothing(
                    modelAnswered,
                    modelAnswered
                            ? "I could not come up with " + wanted + " that keeps to your rules."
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

    private static Dish dish(Ticket ticket, UUID id, Written written, Effort effort) {
        Answer answer = written.answer();
        return new Dish(
                id,
                ticket.shape() == Ticket.Shape.RECIPE ? Order.Kind.RECIPE : Order.Kind.ANSWER,
                answer.title(),
                answer.ingredients(),
                answer.steps(),
                written.markdown(),
                ticket.target().map(Target::name).orElse(null),
                Dish.Origin.MODEL,
                effort.repairs().size(),
                ticket.seed(),
                written.unverified(),
                ticket.order().understood().servings(),
                null,
                null,
                RecipeDetails.NONE,
                List.of(),
                null,
                false);
    }
}
