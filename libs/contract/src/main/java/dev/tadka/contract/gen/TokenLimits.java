package dev.tadka.contract.gen;

import static java.util.Objects.requireNonNullElse;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import org.jspecify.annotations.Nullable;

/** The most that a teacher may write for a request, a short answer and a whole recipe. */
public record TokenLimits(
        @Min(1) @Max(MOST) Integer request,
        @Min(1) @Max(MOST) Integer answer,
        @Min(1) @Max(MOST) Integer recipe) {
    private static final int MOST = 8192;

    public TokenLimits(@Nullable Integer request, @Nullable Integer answer, @Nullable Integer recipe) {
        this.request = requireNonNullElse(request, 40);
        this.answer = requireNonNullElse(answer, 48);
        this.recipe = requireNonNullElse(recipe, 512);
    }
}
