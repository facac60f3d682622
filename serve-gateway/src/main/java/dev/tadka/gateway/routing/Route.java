package dev.tadka.gateway.routing;

import java.time.Instant;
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
record Route(
        long id,
        String alias,
        String modelId,
        int percent,
        @Nullable String restModelId,
        @Nullable String evaluationId,
        @Nullable String override,
        boolean rollback,
        @Nullable Long previousId,
        Instant changedAt) {

    static final int ALL = 100;

    /** The same seed always meets the same model, so a request can be repeated during a canary. */
    String modelFor(long seed) {
        return restModelId == null || new SplittableRandom(seed).nextInt(ALL) < percent ? modelId : restModelId;
    }

    /** The model that has proved itself: not the canary. */
    String settledModelId() {
        return restModelId == null ? modelId : restModelId;
    }
}
