package dev.tadka.planner;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a checkpoint holds. */
public enum Method {
    LORA("adapterSave * modelParameters / baseParameters"),
    FULL("modelParameters * fullSavePerParameter");

    private final String checkpointFormula;

    Method(String checkpointFormula) {
        this.checkpointFormula = checkpointFormula;
    }

    String checkpointFormula() {
        return checkpointFormula;
    }

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
