package dev.tadka.contract.console;

import dev.tadka.contract.artifacts.ArtifactKind;
import java.util.Map;

/**
 * The pipeline that evaluates an adapter and promotes nothing. The student is the one that the adapter was trained on.
 *
 * @param models such as a {@code judge}, as in a pipeline file
 * @param evaluate the evaluation's settings, as in a pipeline file
 */
public record EvaluationPipeline(
        String name, StartingPoint from, Stage until, Map<String, ?> models, Map<String, ?> evaluate) {

    /** @param adapter its id, the start of its id, or {@code latest} */
    public static EvaluationPipeline of(String adapter, Map<String, ?> models, Map<String, ?> settings) {
        return new EvaluationPipeline(
                "evaluate", StartingPoint.of(ArtifactKind.ADAPTER, adapter), Stage.EVALUATE, models, settings);
    }
}
