package dev.tadka.cookbook.sense;

import java.util.Locale;

/**
 * One thing in a recipe that no cook would follow.
 *
 * @param line the ingredient or step at fault; empty when the fault is of the whole
 * @param explanation one plain sentence, for a cook or for the model's next attempt
 */
public record Nonsense(Kind kind, String line, String explanation) {
    public enum Kind {
        /** Too much or too little of a food, for the servings or for the rest of the dish. */
        AMOUNT,
        /** The named dish lacks a food or a method that defines it, or has one that it never has. */
        DISH,
        /** Meat that she did not ask for, in a dish that has none. */
        MEAT,
        /** A food that does not exist, or cannot be prepared so. */
        INVENTED,
        UNLISTED,
        UNUSED,
        /** Listed or added twice. */
        TWICE,
        EQUIPMENT,
        /** It takes longer than she has. */
        TOO_SLOW,
        /** Meat, fish, eggs, pulses or rice are left raw, or cooked far too briefly. */
        UNDERCOOKED,
        /** An absurd time or temperature. */
        HEAT,
        /** Rice, pasta or a pulse is cooked with no liquid, or far too little. */
        NO_LIQUID,
        /** The steps cannot make the dish: a food goes in after it is finished, or a dough has nothing to wet it. */
        METHOD,
        /** It could do harm, in another way than by too little cooking. */
        UNSAFE;

        /** The name used in JSON. */
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The fault of a whole recipe. */
    Nonsense(Kind kind, String explanation) {
        this(kind, "", explanation);
    }
}
