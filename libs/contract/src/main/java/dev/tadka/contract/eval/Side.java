package dev.tadka.contract.eval;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** One of the models that are compared. */
public enum Side {
    BASE,
    CANDIDATE,
    IN_SERVICE;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
