package dev.tadka.planner;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a checkpoint holds. */
public enum TrainingMethod {
    LORA("adapterSave * modelParameters / baseParameters"),
    FULL("fullSave * modelParameters / baseParameters");

    private final String checkpointFormula;

    TrainingMethod(String checkpointFormula) {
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
