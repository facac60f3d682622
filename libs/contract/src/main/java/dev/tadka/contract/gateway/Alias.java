package dev.tadka.contract.gateway;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The names that callers ask for, best first. */
public enum Alias {
    TUNED,
    BASE;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public static Optional<Alias> named(String label) {
        return Arrays.stream(values())
                .filter(alias -> alias.label().equals(label))
                .findFirst();
    }
}
