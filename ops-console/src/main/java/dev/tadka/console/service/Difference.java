package dev.tadka.console.service;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** One way in which what answers the cook differs from what is on record as in service. */
record Difference(Cause cause, String text) {

    enum Cause {
        /** The install is bringing it back. */
        LOADING,
        /** A run needs the memory, and the install brings it back afterwards. */
        RUN,
        /** The operator asked for it. */
        OPERATOR,
        /** Something is broken. */
        FAULT;

        @JsonValue
        String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
