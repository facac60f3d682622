package dev.tadka.contract.console;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** A pipeline's {@code rehearse}. */
public enum RehearsalChoice {
    /** Before a run that has work on hosts or in pods. */
    AUTO,
    ALWAYS,
    NEVER,
    /** And run no stage. */
    ONLY;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
