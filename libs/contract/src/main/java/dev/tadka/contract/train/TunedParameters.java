package dev.tadka.contract.train;

import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * The parameters in the manifest of an adapter or a tuned model. An imported adapter may record none of them.
 *
 * @param settings see {@link TrainingSettings#thatShapeTheResult}
 */
public record TunedParameters(
        @Nullable String baseModel,
        @Nullable String baseRevision,
        @Nullable Integer promptVersion,
        @Nullable JsonNode settings) {}
