package dev.tadka.contract.console;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tadka.contract.artifacts.ArtifactKind;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The pipeline that evaluates an adapter and promotes nothing. The student is the one that the adapter was trained on.
 *
 * @param models such as a {@code judge}, as in a pipeline file
 */
public record EvaluationPipeline(
        String name, StartingPoint from, Stage until, Map<String, ?> models, ChosenSettings evaluate) {

    /** What is left out is not sent, so that the service's default holds and a fault names only what was chosen. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record ChosenSettings(
            @Nullable String set,
            @Nullable Integer requests,
            @Nullable Integer seeds,
            @Nullable Integer maxTokens) {}

    /** @param adapter its id, the start of its id, or {@code latest} */
    public static EvaluationPipeline of(String adapter, Map<String, ?> models, ChosenSettings settings) {
        return new EvaluationPipeline(
                "evaluate", StartingPoint.of(ArtifactKind.ADAPTER, adapter), Stage.EVALUATE, models, settings);
    }
}
