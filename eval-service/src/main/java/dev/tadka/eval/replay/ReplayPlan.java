package dev.tadka.eval.replay;

import dev.tadka.eval.sets.EvaluationQuestion;
import dev.tadka.inference.ChatMessage;
import dev.tadka.inference.Sampling;
import java.util.List;

/**
 * What is put to each model.
 *
 * @param key the hash of all that decides the answers; a replay with the same key carries on from this one
 * @param messages the prompt of each question
 * @param seeds each question is asked with the seeds from 1 to this
 */
public record ReplayPlan(
        String key,
        List<EvaluationQuestion> questions,
        List<List<ChatMessage>> messages,
        int seeds,
        Sampling sampling,
        int concurrency,
        int sides) {
    /** The same questions, for a model that was taught with another prompt. */
    public ReplayPlan asking(List<List<ChatMessage>> otherMessages) {
        return new ReplayPlan(key, questions, otherMessages, seeds, sampling, concurrency, sides);
    }
}
