package dev.tadka.contract.console;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tadka.contract.gateway.Dish;
import dev.tadka.contract.http.Problem;
import dev.tadka.contract.ids.AdapterId;
import dev.tadka.contract.ids.CorpusId;
import dev.tadka.contract.ids.DatasetId;
import dev.tadka.contract.ids.ReportId;
import dev.tadka.contract.ids.RunId;
import dev.tadka.contract.ids.WeightsId;
import dev.tadka.contract.jobs.Rehearsal;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * What a run made or started from. What lies beyond its last stage is absent. Of several arms, it names the best.
 *
 * @param sample the gateway's answer to the pipeline's {@code serve.sample}: a recipe, or a problem
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record RunResult(
        RunId id,
        @Nullable CorpusId corpusId,
        @Nullable DatasetId datasetId,
        @Nullable AdapterId adapterId,
        @Nullable WeightsId weightsId,
        @Nullable ReportId evaluationId,
        boolean promoted,

        @Schema(
                implementation = Object.class,
                oneOf = {Dish.class, Problem.class})
        @Nullable
        JsonNode sample,

        @Nullable Rehearsal rehearsal,
        @Nullable FlipReport flip) {}
