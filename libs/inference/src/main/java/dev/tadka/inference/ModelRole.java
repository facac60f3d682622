package dev.tadka.inference;

import com.fasterxml.jackson.annotation.JsonValue;
import java.net.URI;
import java.util.Locale;

/** What a model is for. Each role has ports of its own, and a key of its own for servers that someone else runs. */
public enum ModelRole {
    TEACHER(6, "TADKA_TEACHER_KEY"),
    STUDENT(7, "TADKA_BACKEND_KEY"),
    JUDGE(8, "TADKA_JUDGE_KEY");

    /** An install has ten ports, so each further host has its role's port of the next ten. */
    private static final int PORT_STRIDE = 10;

    private final int portOffset;
    private final String keyVariable;

    ModelRole(int portOffset, String keyVariable) {
        this.portOffset = portOffset;
        this.keyVariable = keyVariable;
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /**
     * Where the install reaches a server that it starts for this role.
     *
     * @param host the position of the server's host in the role's list, from 0
     */
    public URI ownEndpoint(int basePort, int host) {
        return URI.create("http://127.0.0.1:" + (basePort + portOffset + PORT_STRIDE * host));
    }

    String keyVariable() {
        return keyVariable;
    }
}
