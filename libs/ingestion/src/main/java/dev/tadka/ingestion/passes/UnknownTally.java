package dev.tadka.ingestion.passes;

import dev.tadka.cookbook.UnknownIngredient;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts unknown ingredients in bounded memory: when there are too many kinds, the rarest half is forgotten. */
final class UnknownTally {
    private static final Comparator<UnknownIngredient> MOST_FREQUENT_FIRST = Comparator.comparingLong(
                    UnknownIngredient::recipes)
            .reversed()
            .thenComparing(UnknownIngredient::ingredient);

    private final int maxKinds;
    private final Map<String, UnknownIngredient> counts = new HashMap<>();

    UnknownTally(int maxKinds) {
        this.maxKinds = maxKinds;
    }

    void add(String ingredient, String recipeId) {
        counts.merge(
                ingredient,
                new UnknownIngredient(ingredient, 1, recipeId),
                (known, one) -> new UnknownIngredient(ingredient, known.recipes() + 1, known.exampleId()));
        if (counts.size() > maxKinds) {
            mostFrequentFirst().stream().skip(maxKinds / 2).forEach(rare -> counts.remove(rare.ingredient()));
        }
    }

    List<UnknownIngredient> mostFrequentFirst() {
        return counts.values().stream().sorted(MOST_FREQUENT_FIRST).toList();
    }
}
