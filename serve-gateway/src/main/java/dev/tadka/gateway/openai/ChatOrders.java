package dev.tadka.gateway.openai;

import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.gateway.cooking.Order;
import dev.tadka.gateway.cooking.Orders;
import dev.tadka.gateway.guard.Rulebook;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.springframework.stereotype.Component;

/** Decides whether the guard applies to a chat, and in which form. */
@Component
class ChatOrders {
    private static final Pattern MEAL =
            Pattern.compile("(?i)\\b(?:recipes?|dish|meal|dinner|lunch|breakfast|supper|snack|dessert|cook|bake)\\b");

    private final Orders orders;
    private final Supplier<Rulebook> rulebook;

    ChatOrders(Orders orders, Supplier<Rulebook> rulebook) {
        this.orders = orders;
        this.rulebook = rulebook;
    }

    /** The order to guard, unless no message rules any food out. System messages count as standing rules. */
    Optional<Order> guarded(Chat chat) {
        List<String> said = chat.said("user");
        Order order =
                orders.read(said.getLast(), said.subList(0, said.size() - 1), String.join("\n", chat.said("system")));
        CookRequest request = order.understood();
        if (!request.isConstrained()) {
            return Optional.empty();
        }
        Lexicon lexicon = rulebook.get().lexicon();
        String all = String.join("\n", said);
        if (MEAL.matcher(all).find() || !lexicon.mentions(all).isEmpty()) {
            return Optional.of(order);
        }
        // "No punctuation" rules out no food; and a vegan who asks for a poem should get one, not a recipe.
        boolean rulesOutFood = request.needsKnownIngredients()
                || request.avoided().stream()
                        .anyMatch(word -> !lexicon.mentions(word).isEmpty());
        return rulesOutFood
                ? Optional.of(new Order(order.text(), order.prompt(), request.rulesOnly(), Order.Kind.ANSWER))
                : Optional.empty();
    }
}
