package dev.tadka.gateway.cooking;

import dev.tadka.contract.gateway.Dish;
import dev.tadka.diet.guarding.Guarding;
import dev.tadka.gateway.GatewaySettings;
import dev.tadka.gateway.audit.Trace;
import dev.tadka.gateway.backend.Replicas;
import dev.tadka.gateway.cooking.OrderDispatcher.Served;
import dev.tadka.gateway.guard.AnswerWriter;
import dev.tadka.gateway.guard.GuardRules;
import dev.tadka.gateway.guard.JsonGuard;
import dev.tadka.gateway.guard.LineReceiver;
import dev.tadka.gateway.guard.ProseGuard;
import dev.tadka.gateway.guard.ProseGuard.Prose;
import dev.tadka.gateway.guard.RepairBudget;
import dev.tadka.gateway.routing.RoutedModel;
import dev.tadka.inference.InferenceFailed;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Answers a chat that asks for neither a recipe nor advice: with the model's own prose or JSON, under the guard. */
@Component
class ChatWriter {
    private static final String NO_MODEL = "I can't answer questions just now. Please try again in a while.";

    private final Supplier<GuardRules> guardRules;
    private final Replicas replicas;
    private final GatewaySettings settings;

    ChatWriter(Supplier<GuardRules> guardRules, Replicas replicas, GatewaySettings settings) {
        this.guardRules = guardRules;
        this.replicas = replicas;
        this.settings = settings;
    }

    Served answer(ModelOrder modelOrder, LineReceiver receiver, Trace trace, RepairBudget budget) {
        RoutedModel target = modelOrder.target().orElseThrow(() -> CookRefusals.nothing(false, NO_MODEL));
        var writer = new ModelAnswerWriter(
                replicas, target.model(), modelOrder.messages(), modelOrder, trace, settings.answerTimeout());
        boolean isJson = modelOrder.shape() == ModelOrder.Shape.JSON;
        String nothingPassed =
                "I could not come up with " + (isJson ? "valid JSON" : "an answer") + " that keeps to your rules.";
        try {
            Prose written = (isJson
                            ? json(modelOrder, writer, receiver, budget)
                            : prose(modelOrder, writer, receiver, budget))
                    .orElseThrow(() -> CookRefusals.nothing(true, nothingPassed));
            Dish dish =
                    modelOrder.answer(trace, written, target, budget.repairs().size(), null, null);
            return new Served(dish, written.ending(), writer.usage());
        } catch (InferenceFailed failure) {
            boolean answered = CookRefusals.modelAnswered(failure, trace);
            throw CookRefusals.nothing(answered, answered ? nothingPassed : NO_MODEL);
        }
    }

    private Optional<Prose> prose(
            ModelOrder modelOrder, AnswerWriter writer, LineReceiver receiver, RepairBudget budget) {
        return new ProseGuard(guarding(modelOrder), ProseGuard.Style.CHAT, receiver::step, budget).answer(writer);
    }

    private Optional<Prose> json(
            ModelOrder modelOrder, AnswerWriter writer, LineReceiver receiver, RepairBudget budget) {
        boolean mayBeStopped = !modelOrder.bounds().stop().isEmpty();
        return new JsonGuard(guarding(modelOrder), guardRules.get().lexicon(), mayBeStopped, budget)
                .answer(writer)
                .map(json -> {
                    receiver.step(json.text());
                    return new Prose(List.of(), json.text(), List.of(), json.ending());
                });
    }

    private Guarding guarding(ModelOrder modelOrder) {
        return new Guarding(
                guardRules.get().lexicon(), modelOrder.order().understood().rulesOnly());
    }
}
