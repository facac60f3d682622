package dev.tadka.eval.report;

import dev.tadka.contract.eval.FaultExample;
import dev.tadka.contract.eval.Side;
import dev.tadka.eval.grading.Grade;
import dev.tadka.eval.grading.Graded;
import dev.tadka.eval.replay.Exchange;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Picks the answers that a report shows. */
final class FaultExamples {
    private static final int OF_EACH_KIND = 2;

    private FaultExamples() {}

    /** The first few of each fault on each side, by the rules and by the judge. */
    static List<FaultExample> among(List<Graded> answers) {
        record Sort(String fault, Side side, String grader) {}
        var seen = new HashMap<Sort, Integer>();
        return answers.stream()
                .flatMap(FaultExamples::faultsOf)
                .filter(example ->
                        seen.merge(new Sort(example.fault(), example.side(), example.grader()), 1, Integer::sum)
                                <= OF_EACH_KIND)
                .sorted(Comparator.comparing(FaultExample::fault).thenComparing(FaultExample::side))
                .toList();
    }

    private static Stream<FaultExample> faultsOf(Graded graded) {
        Exchange exchange = graded.exchange();
        return Stream.of(
                        failed(exchange, "rules", graded.rules()),
                        failed(exchange, "judge", graded.judge()),
                        Optional.ofNullable(graded.flaw()).map(flaw -> of(exchange, flaw.label(), "rules", "")))
                .flatMap(Optional::stream);
    }

    private static Optional<FaultExample> failed(Exchange exchange, String grader, @Nullable Grade grade) {
        return grade == null || grade.verdict().passes()
                ? Optional.empty()
                : Optional.of(of(exchange, grade.verdict().label(), grader, grade.evidence()));
    }

    private static FaultExample of(Exchange exchange, String fault, String grader, String evidence) {
        return new FaultExample(
                fault, exchange.side(), grader, exchange.request(), exchange.seed(), evidence, exchange.answer());
    }
}
