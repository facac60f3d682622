package dev.tadka.eval.evaluation;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.models.ModelAt;
import dev.tadka.platform.web.Problems;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import org.jspecify.annotations.Nullable;

/**
 * What to evaluate: an adapter, which is loaded on the student's servers, or a fully fine-tuned model on servers of its own.
 *
 * @param candidate where the model named by {@code modelId} is served
 */
record EvaluationOrder(
        @NotBlank String datasetId,
        @Nullable String adapterId,
        @Nullable String modelId,
        @NotNull @Valid ModelAt student,
        @Valid @Nullable ModelAt candidate,
        @Valid @Nullable ModelAt judge,
        @Valid EvaluationSettings settings) {

    EvaluationOrder(
            String datasetId,
            @Nullable String adapterId,
            @Nullable String modelId,
            ModelAt student,
            @Nullable ModelAt candidate,
            @Nullable ModelAt judge,
            @Nullable EvaluationSettings settings) {
        this.datasetId = datasetId;
        this.adapterId = adapterId;
        this.modelId = modelId;
        this.student = student;
        this.candidate = candidate;
        this.judge = judge;
        this.settings = requireNonNullElse(settings, EvaluationSettings.usual());
    }

    /** The adapter or the model. */
    Artifact tuned(ArtifactStore store) {
        if (adapterId != null && modelId == null) {
            return store.require(ArtifactKind.ADAPTER, adapterId, "adapterId");
        }
        if (modelId != null && adapterId == null) {
            return store.require(ArtifactKind.MODEL, modelId, "modelId");
        }
        throw Problems.badField("adapterId", "give either this or modelId");
    }
}
