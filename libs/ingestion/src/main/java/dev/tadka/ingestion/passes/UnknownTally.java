package dev.tadka.ingestion.passes;

import dev.tadka.cookbook.UnknownIngredient;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts unknown ingredients in bounded memory: when there are too many kinds, the rarest half is forgotten. */
public final class UnknownTally {
    private static final Comparator<UnknownIngredient> MOST_FREQUENT_FIRST = Comparator.comparingLong(
                    UnknownIngredient::recipes)
            .reversed()
            .thenComparing(UnknownIngredient::ingredient);

    private final int maxKinds;
    private final Map<String, UnknownIngredient> counts = new HashMap<>();

    public UnknownTally(int maxKinds) {
        this.maxKinds = maxKinds;
    }

    void add(String ingredient, String recipeId) {
        add(new UnknownIngredient(ingredient, 1, recipeId));
    }

    public int kinds() {
        return counts.size();
    }

    public void add(UnknownIngredient more) {
        counts.merge(
                more.ingredient(),
                more,
                (known, _) ->
                        new UnknownIngredient(known.ingredient(), known.recipes() + more.recipes(), known.exampleId()));
        if (counts.size() > maxKinds) {
            mostFrequentFirst().stream().skip(maxKinds / 2).forEach(rare -> counts.remove(rare.ingredient()));
        }
    }

    public List<UnknownIngredient> mostFrequentFirst() {
        return counts.values().stream().sorted(MOST_FREQUENT_FIRST).toList();
    }
}
