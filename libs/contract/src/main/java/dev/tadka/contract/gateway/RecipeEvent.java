package dev.tadka.contract.gateway;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** The server-sent events of a streamed recipe. Each but {@code understood} and {@code done} has a record here. */
public enum RecipeEvent {
    /** Carries an {@link Understood}. */
    UNDERSTOOD,
    INGREDIENT,
    TITLE,
    STEP,
    /** What was sent so far is to be dropped. */
    RESET,
    /** Carries the {@link Dish}. */
    DONE,
    ERROR;

    /** A title or a step. */
    public record StreamedLine(String text) {}

    public record StreamedIngredient(String text, boolean unverified) {}

    public record StreamReset() {}

    public record StreamFailure(int status, String detail) {}

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
