package dev.tadka.contract.gateway;

import dev.tadka.contract.ids.ModelId;
import org.jspecify.annotations.Nullable;

/** Holds the recipe, or with the guard off the model's own text, or why there is neither. */
public record ComparedAnswer(
        String model,
        ModelId modelId,
        @Nullable Dish recipe,
        @Nullable UnguardedAnswer unguarded,
        @Nullable String error,
        double seconds) {}
