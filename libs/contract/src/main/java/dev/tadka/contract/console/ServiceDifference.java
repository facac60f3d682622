package dev.tadka.contract.console;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** One way in which what answers the cook differs from what is on record as in service. */
public record ServiceDifference(DifferenceCause cause, String text) {

    public enum DifferenceCause {
        /** The install is bringing it back. */
        LOADING,
        /** A run needs the memory, and the install brings it back afterwards. */
        RUN,
        /** The operator asked for it. */
        OPERATOR,
        /** Something is broken. */
        FAULT;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
