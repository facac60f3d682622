package dev.tadka.contract.gen;

import java.util.Locale;

/** A kind of question that a cook asks. */
public enum Task {
    /** A whole recipe with wanted and excluded ingredients. */
    RECIPE(35),
    /** The same, for a dish of an Indian region. */
    REGIONAL(35),
    /** Cooking from what is at hand. */
    PANTRY(6),
    /** A dish remade for another diet. */
    ADAPT(8),
    /** A dish that crosses two cuisines. */
    CROSSOVER(4),
    SUBSTITUTION(6),
    NUTRITION(3),
    TECHNIQUE(3);

    private final int defaultWeight;

    Task(int defaultWeight) {
        this.defaultWeight = defaultWeight;
    }

    int defaultWeight() {
        return defaultWeight;
    }

    /** The name in settings and in rows. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
