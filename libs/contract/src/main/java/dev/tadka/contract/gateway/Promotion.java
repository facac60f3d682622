package dev.tadka.contract.gateway;

import dev.tadka.contract.ids.ModelId;
import dev.tadka.contract.ids.ReportId;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A wish to point an alias at a model.
 *
 * @param override the reason for going without a passing evaluation; it is recorded
 * @param percent the share of requests that the model gets; all of them unless given
 * @param from the change that the caller takes to be in force, or 0 for none. If another is, nothing changes
 */
public record Promotion(
        @NotNull ModelId modelId,
        @Nullable ReportId evaluationId,

        @Nullable @Size(max = 2000) @Pattern(regexp = "(?s).*\\S.*", message = "must give a reason")
        String override,

        @Nullable @Min(1) @Max(100) Integer percent,
        @Nullable @Min(0) Long from) {

    /** All the requests, with no grounds: enough for {@code base}. */
    public static Promotion of(ModelId modelId) {
        return new Promotion(modelId, null, null, null, null);
    }

    public int share() {
        return percent == null ? Route.ALL : percent;
    }

    public boolean isInForce(Route route) {
        return route.modelId().equals(modelId)
                && route.percent() == share()
                && Objects.equals(route.evaluationId(), evaluationId)
                && Objects.equals(route.override(), override);
    }
}
