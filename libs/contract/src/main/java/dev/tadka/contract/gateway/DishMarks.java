package dev.tadka.contract.gateway;

import org.jspecify.annotations.Nullable;

/**
 * What the cook thought of a dish.
 *
 * @param liked null until she has given a thumb
 */
public record DishMarks(boolean favourite, @Nullable Boolean liked, String note, boolean corrected) {}
