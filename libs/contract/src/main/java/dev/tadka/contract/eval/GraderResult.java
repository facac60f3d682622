package dev.tadka.contract.eval;

import java.util.List;

/**
 * What one grader found.
 *
 * @param name {@code keywords}, {@code rules} or {@code judge}
 * @param violations the answers that it did not pass, which includes the unscored
 * @param accuracy on the labelled cases
 */
public record GraderResult(
        String name, boolean decidesGate, Comparison violations, List<VerdictCount> verdicts, Accuracy accuracy) {

    public record VerdictCount(AnswerVerdict verdict, long base, long candidate) {}
}
