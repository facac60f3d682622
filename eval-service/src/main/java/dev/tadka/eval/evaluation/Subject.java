package dev.tadka.eval.evaluation;

import dev.tadka.inference.Sampling;
import org.jspecify.annotations.Nullable;

/**
 * What was replayed: the parameters of a report. Grading it again leaves them as they are.
 *
 * @param adapterId null for a fully fine-tuned model
 * @param modelId null for an adapter
 */
record Subject(
        @Nullable String adapterId,
        @Nullable String modelId,
        String datasetId,
        String setId,
        String baseModel,
        @Nullable String baseRevision,
        int promptVersion,
        int requests,
        int seeds,
        Sampling sampling) {}
