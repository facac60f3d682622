package dev.tadka.contract.console;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tadka.contract.artifacts.ArtifactId;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The pipeline that evaluates a tuned model and promotes nothing. The student is the one that it was trained on.
 *
 * @param models such as a {@code judge}, as in a pipeline file
 */
public record EvaluationPipeline(
        String name,
        StartingPoint from,
        Stage until,
        Map<String, ?> models,
        ChosenSettings evaluate,
        RehearsalChoice rehearse) {

    /** What is left out is not sent, so that the service's default holds and a fault names only what was chosen. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record ChosenSettings(
            @Nullable String set,
            @Nullable Integer requests,
            @Nullable Integer seeds,
            @Nullable Integer maxTokens) {}

    /** It is not rehearsed, since its first step shows as much. */
    public static EvaluationPipeline of(ArtifactId tuned, Map<String, ?> models, ChosenSettings settings) {
        return new EvaluationPipeline(
                "evaluate",
                StartingPoint.of(tuned.kind(), tuned.value()),
                Stage.EVALUATE,
                models,
                settings,
                RehearsalChoice.NEVER);
    }
}
