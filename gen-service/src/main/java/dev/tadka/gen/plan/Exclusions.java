package dev.tadka.gen.plan;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;

/** Suggests foods for a request to exclude. For one thread. */
final class Exclusions {

    /** The rest come from the listed words, which are the ones that cooks exclude most. */
    private static final double FROM_CORPUS = 0.3;

    private final List<String> listed;
    private final Map<String, List<SourceDish>> byKind;
    private final MainIngredients mainIngredients;

    Exclusions(List<String> listed, List<SourceDish> dishes, MainIngredients mainIngredients) {
        this.listed = listed;
        this.byKind = dishes.stream().collect(Collectors.groupingBy(SourceDish::kind));
        this.mainIngredients = mainIngredients;
    }

    /**
     * The listed words, or the foods of another dish of the same kind. A student that meets only the list learns those
     * words, and not what "no" means.
     */
    List<String> candidates(SourceDish dish, Random random) {
        if (listed.isEmpty() || random.nextDouble() >= FROM_CORPUS) {
            return listed;
        }
        List<SourceDish> alike = byKind.getOrDefault(dish.kind(), List.of(dish));
        SourceDish other = alike.get(random.nextInt(alike.size()));
        return other.id().equals(dish.id()) ? listed : mainIngredients.of(other);
    }
}
