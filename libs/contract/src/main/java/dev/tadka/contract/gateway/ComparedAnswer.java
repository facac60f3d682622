package dev.tadka.contract.gateway;

import dev.tadka.contract.ids.ModelId;
import org.jspecify.annotations.Nullable;

/** Holds either the recipe, or why there is none. */
public record ComparedAnswer(
        String model,
        ModelId modelId,
        @Nullable Dish recipe,
        @Nullable String error,
        double seconds) {}
