package dev.tadka.contract.eval;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tadka.contract.ids.AdapterId;
import dev.tadka.contract.ids.DatasetId;
import dev.tadka.contract.ids.WeightsId;
import org.jspecify.annotations.Nullable;

/**
 * What was replayed: the parameters of a report. Grading it again leaves them as they are.
 *
 * @param adapterId null for a fully fine-tuned model
 * @param modelId null for an adapter
 * @param inServiceId the adapter or model in service that it faced, if there was one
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
        SamplingUsed sampling,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String inServiceId,
        Boolean unaided) {
    public ReportSubject {
        unaided = requireNonNullElse(unaided, false);
    }

    public ReportSubject facing(String otherInServiceId) {
        return new ReportSubject(
                adapterId,
                modelId,
                datasetId,
                setId,
                baseModel,
                baseRevision,
                promptVersion,
                requests,
                seeds,
                sampling,
                otherInServiceId,
                unaided);
    }

    /** How the tokens of both sides were chosen. */
    public record SamplingUsed(
            int maxTokens,
            double temperature,
            double topP,
            @Nullable Long seed,
            double repetitionPenalty,
            boolean breakLoops) {}
}
