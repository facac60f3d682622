package dev.tadka.contract.console;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.tadka.contract.install.Service;
import java.util.Locale;

/** A stage of a pipeline, in the order in which they run. Its label is its key in a pipeline file. */
public enum Stage {
    INGEST(Service.INGEST),
    GENERATE(Service.GEN),
    TRAIN(Service.TRAIN),
    EVALUATE(Service.EVAL),
    SERVE(Service.GATEWAY);

    private final Service service;

    Stage(Service service) {
        this.service = service;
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
}
