package dev.tadka.gateway.routing;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A wish to point an alias at a model.
 *
 * @param override the reason for going without a passing evaluation; it is recorded
 * @param percent the share of requests that the model gets; all of them unless given
 */
record Promotion(
        @NotBlank String modelId,
        @Nullable String evaluationId,

        @Nullable @Size(max = 2000) @Pattern(regexp = "(?s).*\\S.*", message = "must give a reason")
        String override,

        @Nullable @Min(1) @Max(100) Integer percent) {

    int share() {
        return percent == null ? Route.ALL : percent;
    }

    boolean isInForce(Route route) {
        return route.modelId().equals(modelId)
                && route.percent() == share()
                && Objects.equals(route.evaluationId(), evaluationId)
                && Objects.equals(route.override(), override);
    }
}
