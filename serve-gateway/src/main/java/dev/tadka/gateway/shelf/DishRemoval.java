package dev.tadka.gateway.shelf;

import dev.tadka.contract.gateway.DishKind;
import dev.tadka.contract.gateway.KeptDish;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.gateway.audit.AuditLog;
import dev.tadka.gateway.cooking.Order;
import dev.tadka.gateway.cooking.Orders;
import dev.tadka.gateway.household.MealRules;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Removes a recipe with the words that asked for it: from the shelf, from its follow-ups and from the audit. */
@Component
class DishRemoval {
    private static final String COOKS_ROUTE = "/api/v1/recipes";

    private final DishStore dishes;
    private final AuditLog audit;
    private final Orders orders;

    DishRemoval(DishStore dishes, AuditLog audit, Orders orders) {
        this.dishes = dishes;
        this.audit = audit;
        this.orders = orders;
    }

    /** The recipe goes last, so that after a failure it is still there to be removed again. */
    void remove(UUID id) {
        dishes.findById(id).map(row -> row.request).ifPresent(request -> {
            audit.erase(id);
            // Words that she keeps with another recipe go when that one does.
            if (!dishes.existsByRequestAndIdNot(request, id)) {
                audit.eraseQuoting(COOKS_ROUTE, request);
                for (DishRow row : dishes.following(request)) {
                    List<String> earlier = earlierWithout(request, row.kept());
                    dishes.replaceEarlier(row.id, earlier.toArray(String[]::new));
                }
            }
            dishes.forget(id);
        });
    }

    /**
     * A follow-up can be followed up again, and what she ruled out must hold then too. So the rules take the place of
     * her words. Where they cannot be said again so that they read the same, her safety comes first and the words stay.
     */
    private List<String> earlierWithout(String request, KeptDish followUp) {
        List<String> earlier = followUp.earlier();
        int last = earlier.lastIndexOf(request);
        while (last + 1 < earlier.size() && answers(request, earlier.get(last + 1))) {
            last++;
        }
        List<String> rules = restated(understood(earlier.get(last), earlier.subList(0, last)));
        List<String> rest = earlier.subList(last + 1, earlier.size());
        String title =
                followUp.recipe().kind() == DishKind.RECIPE ? followUp.recipe().title() : "A dish";
        CookRequest before = understood(followUp.request(), earlier);
        return Stream.of(title, "A dish")
                .map(dish -> String.join(". ", prepend(dish, rules)))
                .filter(standIn -> standIn.length() <= Order.LONGEST)
                .map(standIn -> prepend(standIn, rest))
                .filter(candidate -> keeps(before, understood(followUp.request(), candidate)))
                .findFirst()
                .orElse(earlier);
    }

    /** A yes or a no leaves her request as the text of the order. */
    private boolean answers(String request, String next) {
        return orders.read(next, List.of(request), MealRules.NONE).text().equals(request);
    }

    private CookRequest understood(String request, List<String> earlier) {
        return orders.read(request, earlier, MealRules.NONE).understood();
    }

    private static List<String> restated(CookRequest request) {
        var sentences = new ArrayList<String>();
        request.diets().forEach(diet -> sentences.add(diet.label()));
        request.allergies().forEach(food -> sentences.add("allergic to " + food));
        request.exclusions().forEach(food -> sentences.add("no " + food));
        request.allowed().forEach(food -> sentences.add(food + " is fine"));
        if (request.servings() != null) {
            sentences.add("for " + request.servings());
        }
        return sentences;
    }

    private static boolean keeps(CookRequest before, CookRequest after) {
        return after.diets().containsAll(before.diets())
                && after.allergies().containsAll(before.allergies())
                && after.avoided().containsAll(before.avoided())
                && before.allowed().containsAll(after.allowed())
                && (after.question() == null || before.question() != null);
    }

    private static List<String> prepend(String first, List<String> rest) {
        return Stream.concat(Stream.of(first), rest.stream()).toList();
    }
}
