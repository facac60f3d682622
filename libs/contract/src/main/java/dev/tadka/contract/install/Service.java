package dev.tadka.contract.install;

import java.util.Locale;

/** The six services. */
public enum Service {
    GATEWAY("serve-gateway", 0),
    INGEST("ingest-service", 1),
    GEN("gen-service", 2),
    TRAIN("train-coordinator", 3),
    EVAL("eval-service", 4),
    CONSOLE("ops-console", 5);

    public static final int DEFAULT_BASE_PORT = 8080;

    private final String processName;
    private final int portOffset;

    Service(String processName, int portOffset) {
        this.processName = processName;
        this.portOffset = portOffset;
    }

    /** Also the name of its module, its jar and its log. */
    public String processName() {
        return processName;
    }

    /** Its short name, as in the route {@code /services/NAME} that relays to it. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The base port is the gateway's. */
    public int port(int basePort) {
        return basePort + portOffset;
    }
}
