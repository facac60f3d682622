package dev.tadka.diet.check;

import java.util.Locale;

/**
 * One way in which an answer breaks its request.
 *
 * @param term the offending words as the answer has them, in lower case; for {@code MISSING}, the cook's own words
 * @param line the offending line; empty for {@code MISSING}
 */
public record Violation(Kind kind, String term, String line) {

    public enum Kind {
        /** Uses something that the requested diet rules out. */
        DIET,
        /** Uses something that the cook excluded or is allergic to. */
        EXCLUDED,
        /** Lacks an ingredient that the cook asked for. */
        MISSING,
        /** The title names an ingredient that the dish lacks. */
        TITLE;

        /** The name used in JSON. */
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The fault in one plain sentence. */
    public String explain() {
        return switch (kind) {
            case DIET -> "It uses " + term + ", which the diet rules out.";
            case EXCLUDED -> "It uses " + term + ", which was excluded.";
            case MISSING -> "It lacks " + term + ", which was asked for.";
            case TITLE -> "The title names " + term + ", which is not in the dish.";
        };
    }
}
