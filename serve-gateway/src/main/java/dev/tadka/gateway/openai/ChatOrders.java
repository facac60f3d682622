package dev.tadka.gateway.openai;

import dev.tadka.diet.request.Intent;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.gateway.cooking.ModelOrder.Shape;
import dev.tadka.gateway.cooking.Order;
import dev.tadka.gateway.cooking.Orders;
import dev.tadka.gateway.cooking.Prompting;
import dev.tadka.gateway.guard.GuardRules;
import dev.tadka.gateway.household.MealRules;
import dev.tadka.inference.ChatMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Decides whether the guard applies to a chat, and in which form. */
@Component
class ChatOrders {
    /** In characters. A longer message that asks for no recipe and refuses nothing is a task of its own. */
    private static final int LONGEST_CHANGE = 80;

    /** @param messages what the model is sent */
    record ChatOrder(Order order, Shape shape, List<ChatMessage> messages) {}

    private final Orders orders;
    private final Supplier<GuardRules> guardRules;

    ChatOrders(Orders orders, Supplier<GuardRules> guardRules) {
        this.orders = orders;
        this.guardRules = guardRules;
    }

    /** The order to guard, unless there is no standing rule and no message shows a refusal. */
    Optional<ChatOrder> guarded(Chat chat, MealRules standingRules) {
        var reader = new RequestReader(guardRules.get().lexicon());
        List<String> said = chat.said("user");
        String instructions = String.join("\n", chat.said("system"));
        boolean instructionsRefuse = !instructions.isBlank() && reader.showsRefusal(instructions);
        if (!standingRules.written() && !instructionsRefuse && said.stream().noneMatch(reader::showsRefusal)) {
            return Optional.empty();
        }
        Order order = orders.read(
                said.getLast(),
                said.subList(0, said.size() - 1),
                standingRules,
                instructionsRefuse ? instructions : "");
        boolean shapeIsOurs = instructions.isBlank() || (instructionsRefuse && holdsOnlyRules(reader, instructions));
        Shape shape = Shape.JSON;
        if (chat.schema() == null) {
            shape = shapeIsOurs && asksForARecipe(reader, said) ? Shape.RECIPE : Shape.CHAT;
        }
        return Optional.of(new ChatOrder(order, shape, messages(chat, order, shape, standingRules.written())));
    }

    /** Any other word of a system message may ask for a language, a length or a layout that a recipe would ignore. */
    private static boolean holdsOnlyRules(RequestReader reader, String instructions) {
        return reader.readRules(instructions).parts().stream()
                .noneMatch(part -> part.readAs().isEmpty());
    }

    /** Whether the latest message asks for a recipe, or for a change to one that was asked for before. */
    private static boolean asksForARecipe(RequestReader reader, List<String> said) {
        String latest = said.getLast();
        Intent intent = reader.intentOf(latest);
        if (intent != Intent.UNSTATED) {
            return intent == Intent.RECIPE;
        }
        return (latest.length() <= LONGEST_CHANGE || reader.showsRefusal(latest))
                && said.subList(0, said.size() - 1).stream()
                        .anyMatch(earlier -> reader.intentOf(earlier) == Intent.RECIPE);
    }

    private static List<ChatMessage> messages(Chat chat, Order order, Shape shape, boolean underStandingRules) {
        // An answer that the caller has begun was never checked, so it is not continued.
        var messages = new ArrayList<>(chat.messages());
        while (messages.getLast().role().equals("assistant")) {
            messages.removeLast();
        }
        // The order's text is not the latest message when that only answered the guard's question.
        boolean answersAQuestion =
                !order.text().strip().equals(chat.said("user").getLast().strip());
        if (!(underStandingRules || answersAQuestion) || !order.understood().isConstrained()) {
            return messages;
        }
        if (shape != Shape.RECIPE) {
            return Prompting.keepingTo(order.understood(), messages);
        }
        if (answersAQuestion || chat.said("user").size() == 1) {
            messages.removeIf(message -> !message.role().equals("system"));
            messages.add(ChatMessage.user(order.prompt()));
            return messages;
        }
        return Prompting.askingFor(order.understood(), messages);
    }
}
