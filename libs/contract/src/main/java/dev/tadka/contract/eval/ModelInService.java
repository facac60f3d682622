package dev.tadka.contract.eval;

import dev.tadka.contract.ids.AdapterId;
import dev.tadka.contract.ids.ReportId;
import dev.tadka.contract.ids.WeightsId;
import dev.tadka.contract.models.ModelAt;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The tuned model that a candidate would displace: an adapter, or a full fine-tune.
 *
 * @param server that of the adapter's base model, or of the full fine-tune
 * @param evaluationId its own report, if it has one
 */
public record ModelInService(
        @Nullable AdapterId adapterId,
        @Nullable WeightsId modelId,
        @NotNull @Valid ModelAt server,
        @Nullable ReportId evaluationId) {

    public ModelInService at(List<String> endpoints) {
        return new ModelInService(
                adapterId, modelId, new ModelAt(server.model(), server.revision(), endpoints), evaluationId);
    }
}
