package dev.tadka.contract.gateway;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tadka.contract.ids.AdapterId;
import dev.tadka.contract.ids.CorpusId;
import dev.tadka.contract.ids.ModelId;
import dev.tadka.contract.ids.ReportId;
import dev.tadka.contract.ids.RunId;
import dev.tadka.contract.ids.WeightsId;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A corpus, a student and its adapter, to be put in service together.
 *
 * @param endpoints the servers that have {@code baseModel} now; with a {@code student} they may be left out
 * @param student how the install starts those servers
 * @param weightsId a full fine-tune in place of an adapter. {@code baseModel} is then the name that it is served under
 * @param onlyWhereEmpty takes the corpus only if there is none, and the models only if no alias has a route
 * @param unlessRolledBack changes nothing if this adapter was rolled back
 * @param corpusSeen the corpus that was in service when {@code corpusId} was made. One corrected since then stays
 * @param name what people are to know the adapter's model as
 * @param runId the run that made the adapter
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record ServiceOffer(
        @Nullable CorpusId corpusId,
        @Nullable CorpusId corpusSeen,
        @Nullable @Size(min = 1, max = 1000) String baseModel,
        @Nullable @Size(max = 64) List<@NotBlank String> endpoints,
        @Nullable @Valid StudentServer student,
        @Nullable AdapterId adapterId,
        @Nullable WeightsId weightsId,
        @Nullable ReportId evaluationId,

        @Nullable @Size(max = 2000) @Pattern(regexp = "(?s).*\\S.*", message = "must give a reason")
        String override,

        @Nullable Boolean onlyWhereEmpty,
        @Nullable Boolean unlessRolledBack,
        @Nullable @Size(min = 1, max = 200) String name,
        @Nullable RunId runId) {

    /** A corpus alone, for an install that has none. */
    public static ServiceOffer whereEmpty(CorpusId corpusId) {
        return new ServiceOffer(corpusId, null, null, null, null, null, null, null, null, true, null, null, null);
    }

    /** An untuned student, for an install that has no route. */
    public static ServiceOffer whereEmpty(String baseModel, List<String> endpoints, @Nullable StudentServer student) {
        return new ServiceOffer(
                null, null, baseModel, endpoints, student, null, null, null, null, true, null, null, null);
    }

    public boolean mayDisplace() {
        return !Boolean.TRUE.equals(onlyWhereEmpty);
    }

    public Promotion promotionOf(ModelId model) {
        return new Promotion(model, evaluationId, override, null, null);
    }
}
