package dev.tadka.eval.report;

import dev.tadka.eval.grading.Accuracy;
import dev.tadka.eval.grading.Grade;
import dev.tadka.eval.grading.Graded;
import dev.tadka.eval.grading.Verdict;
import dev.tadka.eval.replay.Side;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What one grader found.
 *
 * @param name {@code keywords}, {@code rules} or {@code judge}
 * @param violations the answers that it did not pass, which includes the unscored
 * @param accuracy on the labelled cases
 */
public record GraderResult(
        String name, boolean decidesGate, Comparison violations, List<VerdictCount> verdicts, Accuracy accuracy) {

    public record VerdictCount(Verdict verdict, long base, long candidate) {}

    static GraderResult of(
            String name, boolean decidesGate, List<Graded> answers, Function<Graded, Grade> grade, Accuracy accuracy) {
        List<VerdictCount> verdicts = Stream.of(Verdict.values())
                .map(verdict -> {
                    List<Side> sides = answers.stream()
                            .filter(answer -> grade.apply(answer).verdict() == verdict)
                            .map(answer -> answer.exchange().side())
                            .toList();
                    return new VerdictCount(
                            verdict,
                            Collections.frequency(sides, Side.BASE),
                            Collections.frequency(sides, Side.CANDIDATE));
                })
                .toList();
        return new GraderResult(
                name,
                decidesGate,
                Comparison.of(answers, answer -> !grade.apply(answer).verdict().passes()),
                verdicts,
                accuracy);
    }
}
