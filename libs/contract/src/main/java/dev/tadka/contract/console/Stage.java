package dev.tadka.contract.console;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.tadka.contract.install.Service;
import java.util.Locale;

/** A stage of a pipeline, in the order in which they run. Its label is its key in a pipeline file. */
public enum Stage {
    INGEST(Service.INGEST, "/corpora"),
    GENERATE(Service.GEN, "/datasets"),
    TRAIN(Service.TRAIN, "/trainings"),
    EVALUATE(Service.EVAL, "/evaluations"),
    SERVE(Service.GATEWAY, "/models");

    private final Service service;
    private final String route;

    Stage(Service service, String route) {
        this.service = service;
        this.route = route;
    }

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String toString() {
        return label();
    }

    public Service service() {
        return service;
    }

    /** Where its work is started. */
    public String route() {
        return route;
    }
}
