package dev.tadka.console.engine;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a model is for in a pipeline. Each role has a port of its own. */
public enum Role {
    TEACHER(6),
    STUDENT(7),
    JUDGE(8);

    private final int portOffset;

    Role(int portOffset) {
        this.portOffset = portOffset;
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    int port(int basePort) {
        return basePort + portOffset;
    }
}
