package dev.tadka.contract.gateway;

import dev.tadka.contract.ids.AdapterId;
import dev.tadka.contract.ids.CorpusId;
import dev.tadka.contract.ids.ModelId;
import dev.tadka.contract.ids.ReportId;
import dev.tadka.contract.ids.RunId;
import dev.tadka.contract.json.StoredJson;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A corpus, a student and its adapter, to be put in service together.
 *
 * @param endpoints the servers that have {@code baseModel} now; with a {@code student} they may be left out
 * @param student how the install starts those servers, as the student's section of a pipeline
 * @param onlyWhereEmpty takes the corpus only if there is none, and the models only if no alias has a route
 * @param unlessRolledBack changes nothing if this adapter was rolled back
 * @param corpusSeen the corpus that was in service when {@code corpusId} was made. One corrected since then stays
 * @param name what people are to know the adapter's model as
 * @param runId the run that made the adapter
 */
public record ServiceOffer(
        @Nullable CorpusId corpusId,
        @Nullable CorpusId corpusSeen,
        @Nullable @Size(min = 1, max = 1000) String baseModel,
        @Nullable @Size(max = 64) List<@NotBlank String> endpoints,
        @Nullable Map<String, Object> student,
        @Nullable AdapterId adapterId,
        @Nullable ReportId evaluationId,

        @Nullable @Size(max = 2000) @Pattern(regexp = "(?s).*\\S.*", message = "must give a reason")
        String override,

        @Nullable Boolean onlyWhereEmpty,
        @Nullable Boolean unlessRolledBack,
        @Nullable @Size(min = 1, max = 200) String name,
        @Nullable RunId runId) {

    public boolean mayDisplace() {
        return !Boolean.TRUE.equals(onlyWhereEmpty);
    }

    public @Nullable JsonNode studentJson() {
        return student == null ? null : StoredJson.MAPPER.valueToTree(student);
    }

    public Promotion promotionOf(ModelId model) {
        return new Promotion(model, evaluationId, override, null, null);
    }
}
