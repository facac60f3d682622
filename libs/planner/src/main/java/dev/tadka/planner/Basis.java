package dev.tadka.planner;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How a quantity was come by. */
public enum Basis {
    /** On this install. */
    MEASURED,
    /** Worked out from measurements alone. */
    DERIVED,
    /** Stated in the request. */
    GIVEN,
    /** Published for the DGX Spark build, and not measured here. */
    PRESET,
    /** A rule of thumb. */
    ASSUMED,
    /** Worked out from at least one input that was not measured. */
    PROJECTED;

    public boolean restsOnMeasurement() {
        return this == MEASURED || this == DERIVED;
    }

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
