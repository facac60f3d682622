package dev.tadka.planner;

import com.fasterxml.jackson.annotation.JsonProperty;
import org.jspecify.annotations.Nullable;

/**
 * Something that a plan can be told.
 *
 * @param group {@code target}, {@code baseline}, {@code prices} or {@code tiers.NAME}
 * @param standard the preset or assumed value, if it has one
 * @param formula what it follows from when it has no value of its own
 */
public record Input(
        String group,
        String name,
        String label,
        QuantityUnit unit,
        double least,
        double most,
        @Nullable Quantity standard,
        @Nullable String formula) {
    /** Its place in a request. */
    @JsonProperty
    public String path() {
        return group + "." + name;
    }

    boolean allows(double value) {
        return value >= least && value <= most;
    }

    Quantity at(double value, Basis basis) {
        return new Quantity(name, label, value, unit, basis, null);
    }
}
