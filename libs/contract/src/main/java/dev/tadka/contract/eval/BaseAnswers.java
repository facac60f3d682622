package dev.tadka.contract.eval;

import org.jspecify.annotations.Nullable;

/**
 * The result of asking only the base model, or only the model in service.
 *
 * @param finished the whole evaluation, if that was made before
 */
public record BaseAnswers(@Nullable EvaluationResult finished) {}
