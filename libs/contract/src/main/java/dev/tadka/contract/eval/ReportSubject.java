package dev.tadka.contract.eval;

import dev.tadka.contract.ids.AdapterId;
import dev.tadka.contract.ids.DatasetId;
import dev.tadka.contract.ids.WeightsId;
import org.jspecify.annotations.Nullable;

/**
 * What was replayed: the parameters of a report. Grading it again leaves them as they are.
 *
 * @param adapterId null for a fully fine-tuned model
 * @param modelId null for an adapter
 */
public record ReportSubject(
        @Nullable AdapterId adapterId,
        @Nullable WeightsId modelId,
        DatasetId datasetId,
        String setId,
        String baseModel,
        @Nullable String baseRevision,
        int promptVersion,
        int requests,
        int seeds,
        SamplingUsed sampling) {

    /** How the tokens of both sides were chosen. */
    public record SamplingUsed(
            int maxTokens,
            double temperature,
            double topP,
            @Nullable Long seed,
            double repetitionPenalty,
            boolean breakLoops) {}
}
