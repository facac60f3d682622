package dev.tadka.eval.report;

import dev.tadka.eval.grading.Graded;
import dev.tadka.eval.replay.Side;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** How often something happens on each side, and the paired difference: candidate minus base. */
public record Comparison(Estimate base, Estimate candidate, Estimate difference) {

    static Comparison of(List<Graded> answers, Predicate<Graded> happens) {
        List<Double> base = shares(answers, Side.BASE, happens);
        List<Double> candidate = shares(answers, Side.CANDIDATE, happens);
        return new Comparison(Estimate.rate(base), Estimate.rate(candidate), Estimate.difference(base, candidate));
    }

    private static List<Double> shares(List<Graded> answers, Side side, Predicate<Graded> happens) {
        return List.copyOf(answers.stream()
                .filter(answer -> answer.exchange().side() == side)
                .collect(Collectors.groupingBy(
                        answer -> answer.exchange().question(),
                        TreeMap::new,
                        Collectors.averagingDouble(answer -> happens.test(answer) ? 1 : 0)))
                .values());
    }
}
