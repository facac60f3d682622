package dev.tadka.gateway.cooking;

import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.Restriction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What was understood of a request, as the form's chips show it. */
public record Understood(
        Order.Kind kind,
        List<String> diets,
        List<String> excluded,
        List<String> wanted,
        @Nullable Integer servings) {

    public static Understood of(Order order) {
        return of(order.kind(), order.understood());
    }

    public static Understood of(Order.Kind kind, CookRequest request) {
        List<String> diets = request.diets().stream().map(Restriction::label).toList();
        return new Understood(kind, diets, request.avoided(), request.wanted(), request.servings());
    }
}
