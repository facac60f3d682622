package dev.tadka.contract.eval;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tadka.contract.ids.AdapterId;
import dev.tadka.contract.ids.DatasetId;
import dev.tadka.contract.ids.ReportId;
import dev.tadka.contract.ids.WeightsId;
import dev.tadka.contract.models.ModelAt;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import org.jspecify.annotations.Nullable;

/**
 * What to evaluate: an adapter, which is loaded on the student's servers, or a fully fine-tuned model on servers of its own.
 *
 * @param candidate where the model named by {@code modelId} is served
 * @param earlierArm a report on the same servers, whose answers of base and of the model in service are not asked for again
 */
public record EvaluationRequest(
        @NotNull DatasetId datasetId,
        @Nullable AdapterId adapterId,
        @Nullable WeightsId modelId,
        @NotNull @Valid ModelAt student,
        @Valid @Nullable ModelAt candidate,
        @Valid @Nullable ModelAt judge,

        @JsonInclude(JsonInclude.Include.NON_NULL) @Valid @Nullable
        ModelInService inService,

        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable ReportId earlierArm,
        @Valid EvaluationSettings settings) {

    public EvaluationRequest(
            DatasetId datasetId,
            @Nullable AdapterId adapterId,
            @Nullable WeightsId modelId,
            ModelAt student,
            @Nullable ModelAt candidate,
            @Nullable ModelAt judge,
            @Nullable ModelInService inService,
            @Nullable ReportId earlierArm,
            @Nullable EvaluationSettings settings) {
        this.inService = inService;
        this.earlierArm = earlierArm;
        this.datasetId = datasetId;
        this.adapterId = adapterId;
        this.modelId = modelId;
        this.student = student;
        this.candidate = candidate;
        this.judge = judge;
        this.settings = requireNonNullElse(settings, EvaluationSettings.usual());
    }
}
