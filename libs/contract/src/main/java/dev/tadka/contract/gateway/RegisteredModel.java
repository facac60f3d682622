package dev.tadka.contract.gateway;

import dev.tadka.contract.eval.GateVerdict;
import dev.tadka.contract.ids.AdapterId;
import dev.tadka.contract.ids.ModelId;
import dev.tadka.contract.ids.ReportId;
import dev.tadka.contract.ids.RunId;
import dev.tadka.contract.ids.WeightsId;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A model that the gateway knows, with what tells it apart from the others.
 *
 * @param baseModel the name under which its servers list the weights
 * @param adapterId the adapter that is loaded on top of them
 * @param weightsId a full fine-tune, which its servers were started on
 * @param name that of the run that made it, or the one that it was registered with
 * @param createdAt when it was first registered
 * @param evaluationId its newest evaluation
 * @param gate the verdict of that evaluation
 * @param aliases those that send it requests now
 */
public record RegisteredModel(
        ModelId id,
        String baseModel,
        @Nullable AdapterId adapterId,
        @Nullable WeightsId weightsId,
        int promptVersion,
        List<String> endpoints,
        @Nullable String name,
        @Nullable RunId runId,
        Instant createdAt,
        @Nullable ReportId evaluationId,
        @Nullable GateVerdict gate,
        List<Alias> aliases) {}
