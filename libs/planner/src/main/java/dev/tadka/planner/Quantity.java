package dev.tadka.planner;

import com.fasterxml.jackson.annotation.JsonProperty;
import org.jspecify.annotations.Nullable;

/**
 * An input or a result.
 *
 * @param value in the base unit: bytes, bytes a second, seconds, or a share from 0 to 1
 * @param formula the very text that was evaluated; null for a plain input
 */
public record Quantity(
        String name,
        String label,
        double value,
        QuantityUnit unit,
        Basis basis,
        @Nullable String formula) {
    @JsonProperty
    public String text() {
        return unit.format(value);
    }

    @Override
    public String toString() {
        return text();
    }
}
