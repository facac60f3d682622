package dev.tadka.console.stage;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** A stage of a pipeline, in the order in which they run. Its label is its key in a pipeline file. */
public enum Stage {
    INGEST("ingest-service", 1, "/corpora"),
    GENERATE("gen-service", 2, "/datasets"),
    TRAIN("train-coordinator", 3, "/trainings"),
    EVALUATE("eval-service", 4, "/evaluations"),
    SERVE("serve-gateway", 0, "/models");

    private final String service;
    private final int portOffset;
    private final String route;

    Stage(String service, int portOffset, String route) {
        this.service = service;
        this.portOffset = portOffset;
        this.route = route;
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String service() {
        return service;
    }

    /** Where its work is started. */
    public String route() {
        return route;
    }

    int portOffset() {
        return portOffset;
    }
}
