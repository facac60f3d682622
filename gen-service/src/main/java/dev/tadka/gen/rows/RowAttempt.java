package dev.tadka.gen.rows;

import dev.tadka.cookbook.DatasetRow;
import dev.tadka.cookbook.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One try at a row, as the database and {@code rejected.jsonl} hold it.
 *
 * @param attempt counts from 1
 * @param group rows of one group are about the same dish, and go into the same split
 * @param rejection null for a row that is kept
 */
public record RowAttempt(
        String id,
        int attempt,
        String task,
        String requestFrom,
        String answerFrom,
        @Nullable String sourceRecipe,
        String group,
        String request,
        String answer,
        @Nullable Rejection rejection) {

    public boolean kept() {
        return rejection == null;
    }

    public DatasetRow toRow(List<Message> messages) {
        return new DatasetRow(id, messages, request, task, requestFrom, answerFrom, sourceRecipe);
    }

    public RowAttempt withAnswer(String text) {
        return new RowAttempt(
                id, attempt, task, requestFrom, answerFrom, sourceRecipe, group, request, text, rejection);
    }

    public RowAttempt asking(String text) {
        return new RowAttempt(id, attempt, task, requestFrom, answerFrom, sourceRecipe, group, text, answer, rejection);
    }

    RowAttempt asDuplicate(String detail) {
        var duplicate = new Rejection(Rejection.Reason.DUPLICATE, detail);
        return new RowAttempt(
                id, attempt, task, requestFrom, answerFrom, sourceRecipe, group, request, answer, duplicate);
    }
}
