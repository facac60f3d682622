package dev.tadka.contract.console;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How far one stage of a run has come. */
public enum StageState {
    WAITING,
    RUNNING,
    DONE,
    /** An earlier run had made the same thing. */
    REUSED,
    FAILED,
    CANCELLED,
    /** The run ended before it. */
    UNREACHED;

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
