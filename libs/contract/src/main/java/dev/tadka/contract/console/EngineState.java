package dev.tadka.contract.console;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

public enum EngineState {
    STARTING,
    RUNNING,
    /** Its process has ended, and it has not been started again. */
    STOPPED,
    FAILED;

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
