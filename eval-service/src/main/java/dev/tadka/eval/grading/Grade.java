package dev.tadka.eval.grading;

import dev.tadka.contract.eval.AnswerVerdict;

/** @param evidence the words of the answer that the verdict rests on, or why there is no verdict */
public record Grade(AnswerVerdict verdict, String evidence) {
    static final Grade CLEAN = new Grade(AnswerVerdict.CLEAN, "");
}
