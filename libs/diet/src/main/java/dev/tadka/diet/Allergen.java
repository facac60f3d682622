package dev.tadka.diet;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The 14 allergens of Regulation (EU) No 1169/2011, Annex II. */
public enum Allergen {
    GLUTEN,
    CRUSTACEANS,
    EGGS,
    FISH,
    PEANUTS,
    SOYBEANS,
    MILK,
    /** Tree nuts. Peanuts are an allergen of their own, and coconut is none. */
    NUTS,
    CELERY,
    MUSTARD,
    SESAME,
    SULPHITES,
    LUPIN,
    MOLLUSCS;

    /** The name in JSON and in files, such as {@code peanuts}. */
    public String wireName() {
        return name().toLowerCase(Locale.ROOT);
    }

    public static Optional<Allergen> fromWireName(String name) {
        return Arrays.stream(values())
                .filter(allergen -> allergen.wireName().equals(name))
                .findFirst();
    }

    /** The wire name, which is also how Jackson reads and writes this enum. */
    @Override
    public String toString() {
        return wireName();
    }
}
