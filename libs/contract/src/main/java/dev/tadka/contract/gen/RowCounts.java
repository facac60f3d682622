package dev.tadka.contract.gen;

import static java.util.Objects.requireNonNullElse;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import org.jspecify.annotations.Nullable;

/**
 * How many rows of each {@link RowKind} to plan. A kind that is left out gets none.
 *
 * @param note the most notes of the corpus to take as rows
 */
public record RowCounts(
        @Min(0) @Max(MOST) Integer template,
        @Min(0) @Max(MOST) Integer teacherRequest,
        @Min(0) @Max(MOST) Integer teacherAnswer,
        @Min(0) @Max(MOST) Integer teacherRecipe,
        @Min(0) @Max(MOST) Integer note) {
    static final int MOST = 250_000;
    static final RowCounts DEFAULT = new RowCounts(200, 28, 4, 0, 0);

    public RowCounts(
            @Nullable Integer template,
            @Nullable Integer teacherRequest,
            @Nullable Integer teacherAnswer,
            @Nullable Integer teacherRecipe,
            @Nullable Integer note) {
        this.template = requireNonNullElse(template, 0);
        this.teacherRequest = requireNonNullElse(teacherRequest, 0);
        this.teacherAnswer = requireNonNullElse(teacherAnswer, 0);
        this.teacherRecipe = requireNonNullElse(teacherRecipe, 0);
        this.note = requireNonNullElse(note, 0);
    }

    public int of(RowKind kind) {
        return switch (kind) {
            case TEMPLATE -> template;
            case TEACHER_REQUEST -> teacherRequest;
            case TEACHER_ANSWER -> teacherAnswer;
            case TEACHER_RECIPE -> teacherRecipe;
        };
    }

    public long byTeacher() {
        return (long) teacherRequest + teacherAnswer + teacherRecipe;
    }

    /** The rows that the seed draws from recipes, which are all but the notes. */
    public long drawn() {
        return template + byTeacher();
    }

    public long total() {
        return drawn() + note;
    }

    public RowCounts eachAtMost(int limit) {
        return new RowCounts(
                Math.min(template, limit),
                Math.min(teacherRequest, limit),
                Math.min(teacherAnswer, limit),
                Math.min(teacherRecipe, limit),
                Math.min(note, limit));
    }
}
