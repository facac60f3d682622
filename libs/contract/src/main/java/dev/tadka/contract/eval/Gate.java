package dev.tadka.contract.eval;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What promotion reads. */
public enum Gate {
    PASS,
    FAIL,
    TOO_FEW_SAMPLES;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
