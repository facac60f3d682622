package dev.tadka.contract.gateway;

import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One request for several models.
 *
 * @param models aliases or model ids; {@code base} and {@code tuned} unless given
 * @param houseRules false sets the household's standing rules aside
 * @param guard false gives what each model writes with no recipe to start from, and what the rules find in it
 */
public record ComparisonRequest(
        @NotBlank @Size(max = RecipeRequest.LONGEST) String request,
        @Nullable @Size(min = 2, max = 4) List<@NotBlank String> models,
        @Nullable Long seed,
        @Nullable Boolean houseRules,
        @Nullable Boolean guard) {}
