package dev.tadka.contract.gen;

import java.util.List;

/** Who writes a row's request and its answer, and so which tasks the row can pose. */
public enum RowKind {
    TEMPLATE("template", "template", "corpus"),
    TEACHER_REQUEST("teacherRequest", "teacher", "corpus"),
    TEACHER_ANSWER("teacherAnswer", "template", "teacher"),
    TEACHER_RECIPE("teacherRecipe", "template", "teacher");

    private final String label;
    private final String requestFrom;
    private final String answerFrom;

    RowKind(String label, String requestFrom, String answerFrom) {
        this.label = label;
        this.requestFrom = requestFrom;
        this.answerFrom = answerFrom;
    }

    public String requestFrom() {
        return requestFrom;
    }

    public String answerFrom() {
        return answerFrom;
    }

    public List<Task> tasks() {
        return switch (this) {
            case TEMPLATE -> List.of(Task.RECIPE, Task.REGIONAL, Task.PANTRY);
            case TEACHER_REQUEST -> List.of(Task.RECIPE, Task.REGIONAL);
            case TEACHER_ANSWER -> List.of(Task.SUBSTITUTION, Task.NUTRITION, Task.TECHNIQUE);
            case TEACHER_RECIPE -> List.of(Task.RECIPE, Task.REGIONAL, Task.PANTRY, Task.ADAPT, Task.CROSSOVER);
        };
    }

    /** The name in settings and in row ids. */
    @Override
    public String toString() {
        return label;
    }
}
