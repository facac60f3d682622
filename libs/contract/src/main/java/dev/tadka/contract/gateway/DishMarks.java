package dev.tadka.contract.gateway;

import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/**
 * What the cook thought of a dish.
 *
 * @param liked null until she has given a thumb
 */
public record DishMarks(
        @NotNull Boolean favourite,
        @Nullable Boolean liked,
        @NotNull @Size(max = 1000) String note) {}
