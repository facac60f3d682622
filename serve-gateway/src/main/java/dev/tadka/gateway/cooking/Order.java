package dev.tadka.gateway.cooking;

import dev.tadka.contract.gateway.DishKind;
import dev.tadka.contract.gateway.RecipeRequest;
import dev.tadka.contract.gateway.Understood;
import dev.tadka.diet.request.CookRequest;
import java.util.List;
import java.util.Map;

/**
 * What the cook asked for, once it has been read.
 *
 * @param text her latest words
 * @param prompt all that a model needs to be told: earlier requests, the latest, and her standing rules
 * @param ofThisDish the request that asked for the dish, and each change to it since, a line each
 * @param earlierDish the words that last asked for a dish before her latest; empty if there are none
 * @param isChange whether her latest words change a dish, rather than ask for one
 * @param whose who has each of the standing rules
 */
public record Order(
        String text,
        String prompt,
        String ofThisDish,
        String earlierDish,
        boolean isChange,
        CookRequest understood,
        DishKind kind,
        Map<String, List<String>> whose) {
    /** In characters, for each request. */
    public static final int LONGEST = RecipeRequest.LONGEST;

    public Understood summary() {
        return Understood.of(kind, understood, whose);
    }
}
