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

    private static final int POD_PORT = 8000;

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

    /** Where the install reaches a server that it starts in a pod: by that launch's Service, in its own namespace. */
    public URI podEndpoint(int pod) {
        return URI.create("http://tadka-" + serverName(pod) + ":" + POD_PORT);
    }

    /** The name of one of the role's servers, counting from 0. */
    public String serverName(int number) {
        return number == 0 ? label() : label() + "-" + (number + 1);
    }

    static boolean isPodEndpoint(URI server) {
        return server.toString().matches("http://tadka-(teacher|student|judge)(-\\d+)?:" + POD_PORT);
    }

    String keyVariable() {
        return keyVariable;
    }
}
