package dev.tadka.eval.report;

import static java.util.Objects.requireNonNull;

import dev.tadka.contract.eval.Accuracy;
import dev.tadka.contract.eval.AnswerStatistics;
import dev.tadka.contract.eval.AnswerVerdict;
import dev.tadka.contract.eval.CacheUse;
import dev.tadka.contract.eval.Comparison;
import dev.tadka.contract.eval.Estimate;
import dev.tadka.contract.eval.EvaluationReport;
import dev.tadka.contract.eval.GateRule;
import dev.tadka.contract.eval.GraderResult;
import dev.tadka.contract.eval.Side;
import dev.tadka.cookbook.Repetition;
import dev.tadka.eval.grading.Grade;
import dev.tadka.eval.grading.Graded;
import dev.tadka.eval.grading.Graders;
import dev.tadka.eval.replay.Exchange;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Counts graded answers into a report. */
public final class Tally {
    private static final int FORMAT_VERSION = 1;

    private Tally() {}

    public static EvaluationReport report(
            Graders.Grades grades, GateRule rule, CacheUse baseCache, CacheUse candidateCache) {
        List<Graded> answers = grades.answers();
        Graders.Accuracies accuracies = grades.accuracies();
        Comparison failures = compare(answers, answer -> answer.fails(accuracies.judgeCounts()));
        GateRule.Decision decision = rule.decide(failures);

        var graders = new ArrayList<GraderResult>();
        graders.add(grader("keywords", false, answers, Graded::keywords, accuracies.keywords()));
        graders.add(grader("rules", true, answers, Graded::rules, accuracies.rules()));
        Accuracy accuracy = accuracies.judge();
        if (accuracy != null) {
            List<Graded> judged =
                    answers.stream().filter(answer -> answer.judge() != null).toList();
            graders.add(
                    grader("judge", accuracy.reliable(), judged, answer -> requireNonNull(answer.judge()), accuracy));
        }
        int requests = failures.base().requests();
        String headline =
                "On %d held-out requests the tuned model failed %s of its answers and base %s; the gate says %s."
                        .formatted(
                                requests,
                                failures.candidate().inPercent(),
                                failures.base().inPercent(),
                                decision.gate().label().replace('_', ' '));
        return new EvaluationReport(
                FORMAT_VERSION,
                decision.gate(),
                decision.reason(),
                headline,
                requests,
                failures,
                compare(answers, Graded::unusable),
                graders,
                statistics(answers, Side.BASE, baseCache),
                statistics(answers, Side.CANDIDATE, candidateCache),
                FaultExamples.among(answers));
    }

    static Comparison compare(List<Graded> answers, Predicate<Graded> happens) {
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

    private static GraderResult grader(
            String name, boolean decidesGate, List<Graded> answers, Function<Graded, Grade> grade, Accuracy accuracy) {
        List<GraderResult.VerdictCount> verdicts = Stream.of(AnswerVerdict.values())
                .map(verdict -> {
                    List<Side> sides = answers.stream()
                            .filter(answer -> grade.apply(answer).verdict() == verdict)
                            .map(answer -> answer.exchange().side())
                            .toList();
                    return new GraderResult.VerdictCount(
                            verdict,
                            Collections.frequency(sides, Side.BASE),
                            Collections.frequency(sides, Side.CANDIDATE));
                })
                .toList();
        return new GraderResult(
                name,
                decidesGate,
                compare(answers, answer -> !grade.apply(answer).verdict().passes()),
                verdicts,
                accuracy);
    }

    private static AnswerStatistics statistics(List<Graded> graded, Side side, CacheUse cacheUse) {
        List<Exchange> all = graded.stream()
                .map(Graded::exchange)
                .filter(exchange -> exchange.side() == side)
                .toList();
        return new AnswerStatistics(
                all.getFirst().model(),
                all.size(),
                all.stream().mapToInt(Exchange::completionTokens).average().orElseThrow(),
                all.stream()
                        .mapToLong(exchange -> emoji(exchange.answer()))
                        .average()
                        .orElseThrow(),
                all.stream()
                        .filter(exchange -> Repetition.loops(exchange.answer()))
                        .count(),
                all.stream().filter(exchange -> !exchange.ranToItsEnd()).count(),
                AnswerStatistics.Spread.of(all.stream().mapToLong(Exchange::firstTokenMillis)),
                AnswerStatistics.Spread.of(all.stream().mapToLong(Exchange::totalMillis)),
                cacheUse);
    }

    private static long emoji(String answer) {
        return answer.codePoints()
                .filter(point -> point > 0xFF && Character.isExtendedPictographic(point))
                .count();
    }
}
