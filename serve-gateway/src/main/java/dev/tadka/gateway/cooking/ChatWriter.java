package dev.tadka.gateway.cooking;

import dev.tadka.contract.gateway.Dish;
import dev.tadka.diet.guarding.Guarding;
import dev.tadka.gateway.GatewaySettings;
import dev.tadka.gateway.audit.Trace;
import dev.tadka.gateway.backend.Replicas;
import dev.tadka.gateway.cooking.Kitchen.Served;
import dev.tadka.gateway.guard.Diner;
import dev.tadka.gateway.guard.Effort;
import dev.tadka.gateway.guard.JsonGuard;
import dev.tadka.gateway.guard.Pen;
import dev.tadka.gateway.guard.ProseGuard;
import dev.tadka.gateway.guard.ProseGuard.Prose;
import dev.tadka.gateway.guard.Rulebook;
import dev.tadka.gateway.routing.Target;
import dev.tadka.inference.InferenceFailed;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Answers a chat that asks for neither a recipe nor advice: with the model's own prose or JSON, under the guard. */
@Component
class ChatWriter {
    private static final String NO_MODEL = "I can't answer questions just now. Please try again in a while.";

    private final Supplier<Rulebook> rulebook;
    private final Replicas replicas;
    private final GatewaySettings settings;

    ChatWriter(Supplier<Rulebook> rulebook, Replicas replicas, GatewaySettings settings) {
        this.rulebook = rulebook;
        this.replicas = replicas;
        this.settings = settings;
    }

    Served answer(Ticket ticket, Diner diner, Trace trace, Effort effort) {
        Target target = ticket.target().orElseThrow(() -> Refusals.nothing(false, NO_MODEL));
        var pen = new ModelPen(replicas, target.model(), ticket.messages(), ticket, trace, settings.answerTimeout());
        boolean isJson = ticket.shape() == Ticket.Shape.JSON;
        String nothingPassed =
                "I could not come up with " + (isJson ? "valid JSON" : "an answer") + " that keeps to your rules.";
        try {
            Prose written = (isJson ? json(ticket, pen, diner, effort) : prose(ticket, pen, diner, effort))
                    .orElseThrow(() -> Refusals.nothing(true, nothingPassed));
            Dish dish =
                    ticket.answer(trace, written, target, effort.repairs().size(), null, null);
            return new Served(dish, written.ending(), pen.usage());
        } catch (InferenceFailed failure) {
            boolean answered = Refusals.modelAnswered(failure, trace);
            throw Refusals.nothing(answered, answered ? nothingPassed : NO_MODEL);
        }
    }

    private Optional<Prose> prose(Ticket ticket, Pen pen, Diner diner, Effort effort) {
        return new ProseGuard(guarding(ticket), ProseGuard.Style.CHAT, diner::step, effort).answer(pen);
    }

    private Optional<Prose> json(Ticket ticket, Pen pen, Diner diner, Effort effort) {
        boolean mayBeStopped = !ticket.bounds().stop().isEmpty();
        return new JsonGuard(guarding(ticket), rulebook.get().lexicon(), mayBeStopped, effort)
                .answer(pen)
                .map(json -> {
                    diner.step(json.text());
                    return new Prose(List.of(), json.text(), List.of(), json.ending());
                });
    }

    private Guarding guarding(Ticket ticket) {
        return new Guarding(
                rulebook.get().lexicon(), ticket.order().understood().rulesOnly());
    }
}
