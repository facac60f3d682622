package dev.tadka.contract.gateway;

import dev.tadka.contract.ids.ModelId;
import dev.tadka.contract.ids.ReportId;
import java.time.Instant;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * What an alias stands for from one change to the next.
 *
 * @param percent the share of requests that go to {@code modelId}; below 100 it is a canary
 * @param restModelId where the other requests go
 * @param override why the model was promoted without a passing evaluation
 * @param rollback whether this change restored an earlier route
 * @param previousId the change that a rollback would restore
 */
public record Route(
        long id,
        Alias alias,
        ModelId modelId,
        int percent,
        @Nullable ModelId restModelId,
        @Nullable ReportId evaluationId,
        @Nullable String override,
        boolean rollback,
        @Nullable Long previousId,
        Instant changedAt) {

    public static final int ALL = 100;

    /** The same seed always meets the same model, so a request can be repeated during a canary. */
    public ModelId modelFor(long seed) {
        return restModelId == null || new SplittableRandom(seed).nextInt(ALL) < percent ? modelId : restModelId;
    }

    /** The model that has proved itself: not the canary. */
    public ModelId settledModelId() {
        return restModelId == null ? modelId : restModelId;
    }

    /** The settled model first, and then any canary. */
    public List<ModelId> modelIds() {
        return restModelId == null ? List.of(modelId) : List.of(restModelId, modelId);
    }
}
