package dev.tadka.contract.gateway;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/**
 * One thing that the guard did to a model's answer.
 *
 * @param line the text that it was done to
 */
public record Repair(Kind kind, String line) {
    public enum Kind {
        /** A safe ingredient took the place of a forbidden one. */
        SWAPPED,
        /** The model was asked for the line again. */
        REWRITTEN,
        /** A line that was forbidden, repeated or endless was left out. */
        DROPPED,
        /** A wanted ingredient, or one that a step uses, was added to the list. */
        LISTED,
        /** A step was added for ingredients that no step used. */
        USED,
        RETITLED,
        /** A draft could not be finished, and was withdrawn. The repair's line says why. */
        CUT,
        /** The answer was thrown away and begun again. */
        RESTARTED;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
