package dev.tadka.eval.grading;

/** @param evidence the words of the answer that the verdict rests on, or why there is no verdict */
public record Grade(Verdict verdict, String evidence) {
    static final Grade CLEAN = new Grade(Verdict.CLEAN, "");
}
