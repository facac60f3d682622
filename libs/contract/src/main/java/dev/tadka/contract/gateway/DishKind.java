package dev.tadka.contract.gateway;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a request asks for. */
public enum DishKind {
    RECIPE,
    /** A few plain sentences. */
    ANSWER;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
