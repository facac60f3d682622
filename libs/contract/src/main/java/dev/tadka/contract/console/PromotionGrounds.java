package dev.tadka.contract.console;

import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/** @param override the reason for promoting an adapter that did not pass its gate */
public record PromotionGrounds(
        @Nullable @Size(min = 1, max = 500) String override) {}
