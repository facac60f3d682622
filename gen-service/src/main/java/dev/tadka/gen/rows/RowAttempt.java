package dev.tadka.gen.rows;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tadka.cookbook.DatasetRow;
import dev.tadka.cookbook.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One try at a row, as the database and {@code rejected.jsonl} hold it.
 *
 * @param attempt counts from 1
 * @param group rows of one group are about the same dish, and go into the same split
 * @param rejection null for a row that is kept
 * @param earlier the turns before its request; for a row with a split, all that stands before its answer
 * @param split that of a row from one of Tadka's own datasets, which it keeps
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
        @Nullable Rejection rejection,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Message> earlier,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String split) {

    public RowAttempt {
        earlier = List.copyOf(requireNonNullElse(earlier, List.of()));
    }

    public boolean kept() {
        return rejection == null;
    }

    /** @param messages the prompt's system message, the request and the answer */
    public DatasetRow toRow(List<Message> messages) {
        List<Message> all = new ArrayList<>(messages);
        all.addAll(1, earlier);
        return new DatasetRow(id, all, request, task, requestFrom, answerFrom, sourceRecipe);
    }

    /** For a row with a split. */
    public DatasetRow asItWas() {
        List<Message> all = Stream.concat(earlier.stream(), Stream.of(Message.assistant(answer)))
                .toList();
        return new DatasetRow(id, all, request, task, requestFrom, answerFrom, sourceRecipe);
    }

    public RowAttempt withAnswer(String text) {
        return new RowAttempt(
                id,
                attempt,
                task,
                requestFrom,
                answerFrom,
                sourceRecipe,
                group,
                request,
                text,
                rejection,
                earlier,
                split);
    }

    public RowAttempt asking(String text) {
        return new RowAttempt(
                id,
                attempt,
                task,
                requestFrom,
                answerFrom,
                sourceRecipe,
                group,
                text,
                answer,
                rejection,
                earlier,
                split);
    }

    RowAttempt asDuplicate(String detail) {
        var duplicate = new Rejection(Rejection.Reason.DUPLICATE, detail);
        return new RowAttempt(
                id,
                attempt,
                task,
                requestFrom,
                answerFrom,
                sourceRecipe,
                group,
                request,
                answer,
                duplicate,
                earlier,
                split);
    }
}
