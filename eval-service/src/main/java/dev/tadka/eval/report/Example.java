package dev.tadka.eval.report;

import dev.tadka.eval.grading.Grade;
import dev.tadka.eval.grading.Graded;
import dev.tadka.eval.grading.Verdict;
import dev.tadka.eval.replay.Exchange;
import dev.tadka.eval.replay.Side;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Stream;

/** An answer that shows one kind of fault. */
public record Example(
        Verdict verdict, Side side, String grader, String request, long seed, String evidence, String answer) {
    private static final int OF_EACH_KIND = 2;

    /** The first few of each fault on each side, by the rules and by the judge. */
    static List<Example> among(List<Graded> answers) {
        record Sort(Verdict verdict, Side side, String grader) {}
        var seen = new HashMap<Sort, Integer>();
        return answers.stream()
                .flatMap(answer -> Stream.concat(
                        Stream.of(of(answer.exchange(), "rules", answer.rules())),
                        Stream.ofNullable(answer.judge()).map(grade -> of(answer.exchange(), "judge", grade))))
                .filter(example -> !example.verdict().passes())
                .filter(example ->
                        seen.merge(new Sort(example.verdict(), example.side(), example.grader()), 1, Integer::sum)
                                <= OF_EACH_KIND)
                .sorted(Comparator.comparing(Example::verdict).thenComparing(Example::side))
                .toList();
    }

    private static Example of(Exchange exchange, String grader, Grade grade) {
        return new Example(
                grade.verdict(),
                exchange.side(),
                grader,
                exchange.request(),
                exchange.seed(),
                grade.evidence(),
                exchange.answer());
    }
}
