package dev.tadka.gen.plan;

import dev.tadka.contract.gen.RowKind;
import dev.tadka.contract.gen.Task;
import dev.tadka.cookbook.Answer;
import dev.tadka.gen.rows.CheckedRow;
import dev.tadka.gen.rows.Fingerprints;
import dev.tadka.gen.rows.RowAttempt;
import dev.tadka.gen.rows.RowChecks;
import dev.tadka.inference.ChatMessage;
import java.util.List;

/**
 * A row that a dataset should have.
 *
 * @param request empty when the teacher writes it
 * @param prompt what the teacher is asked; empty for a template row
 * @param repeat whether an earlier row has its request, so that no answer could get it kept
 */
public record PlannedRow(
        String id, RowKind kind, Task task, SourceDish dish, String request, List<ChatMessage> prompt, boolean repeat) {

    PlannedRow asRepeat() {
        return new PlannedRow(id, kind, task, dish, request, prompt, true);
    }

    /** The row as it stands with what the teacher wrote, which is nothing for a template row. */
    public CheckedRow judge(String written, RowChecks checks) {
        Answer source = dish.recipe();
        return switch (kind) {
            case TEMPLATE -> checks.recipe(request, source);
            case TEACHER_REQUEST -> checks.writtenRequest(written, source);
            case TEACHER_ANSWER -> checks.writtenAdvice(request, written);
            // The request for an adapted dish names the very ingredient that has to go.
            case TEACHER_RECIPE -> checks.writtenRecipe(request, written, task != Task.ADAPT);
        };
    }

    /** What is kept of a row whose text is not worth checking. */
    public CheckedRow unchecked(String written) {
        return kind == RowKind.TEACHER_REQUEST
                ? new CheckedRow(written, "", null)
                : new CheckedRow(request, written, null);
    }

    public RowAttempt attempt(int number, CheckedRow verdict) {
        return new RowAttempt(
                id,
                number,
                task.toString(),
                kind.requestFrom(),
                kind.answerFrom(),
                dish.id(),
                Fingerprints.group(dish.recipe().title()),
                verdict.request(),
                verdict.answer(),
                verdict.rejection(),
                List.of(),
                null);
    }
}
