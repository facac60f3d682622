package dev.tadka.gateway.cooking;

import org.jspecify.annotations.Nullable;

/**
 * How a caller wants a recipe to be come by.
 *
 * @param own whether the model is to write it even where the corpus has it
 * @param grounded whether the prompt shows another dish of the corpus; null to ask the model as it was taught
 * @param onShow the recipe that she has before her, which a follow-up changes
 */
public record Approach(
        boolean own, @Nullable Boolean grounded, @Nullable OnShow onShow) {
    public static final Approach USUAL = new Approach(false, null, null);
    public static final Approach MODELS_OWN = new Approach(true, null, null);

    public Approach {
        // Whoever chooses the model's prompt wants to see what the model makes of it.
        own = own || grounded != null;
    }
}
