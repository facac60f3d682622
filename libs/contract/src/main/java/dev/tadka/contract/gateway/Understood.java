package dev.tadka.contract.gateway;

import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.Restriction;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What was understood of a request, as the form's chips show it.
 *
 * @param excluded every food that is ruled out, her allergies included
 * @param allergies those of the excluded foods that do harm
 * @param question what she has to answer with Yes or No before anything is cooked
 * @param whose for each diet and food that a standing rule is about, the names of those whose rule it is
 */
public record Understood(
        DishKind kind,
        List<String> diets,
        List<String> excluded,
        List<String> allergies,
        List<String> wanted,
        @Nullable Integer servings,
        @Nullable String question,
        Map<String, List<String>> whose) {

    public Understood {
        // Some kept recipes were stored without these fields.
        whose = Objects.requireNonNullElse(whose, Map.of());
        allergies = Objects.requireNonNullElse(allergies, List.of());
    }

    public static Understood of(DishKind kind, CookRequest request, Map<String, List<String>> whose) {
        return new Understood(
                kind,
                request.diets().stream().map(Restriction::label).toList(),
                request.avoided(),
                request.allergies(),
                request.wanted(),
                request.servings(),
                request.question(),
                whose);
    }
}
