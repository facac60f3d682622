package dev.tadka.diet;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The strictest diet that a recipe fits, as far as its words tell. */
public enum Diet {
    /** Every ingredient is known, and none comes from an animal. */
    VEGAN,
    /** Every ingredient is known, and no animal is killed for any: dairy, eggs and honey are allowed. */
    VEGETARIAN,
    /** It names meat, fish or something made from them. */
    NON_VEGETARIAN,
    /** It names no meat or fish, but holds something unknown or something that often hides them. */
    UNCERTAIN;

    /** The name in JSON and in files, such as {@code non_vegetarian}. */
    public String wireName() {
        return name().toLowerCase(Locale.ROOT);
    }

    public static Optional<Diet> fromWireName(String name) {
        return Arrays.stream(values())
                .filter(diet -> diet.wireName().equals(name))
                .findFirst();
    }

    /** The wire name, which is also how Jackson reads and writes this enum. */
    @Override
    public String toString() {
        return wireName();
    }
}
