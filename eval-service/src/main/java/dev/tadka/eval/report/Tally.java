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
import dev.tadka.eval.grading.Flaw;
import dev.tadka.eval.grading.Grade;
import dev.tadka.eval.grading.Graded;
import dev.tadka.eval.grading.Graders;
import dev.tadka.eval.replay.Exchange;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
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
        List<Graded> whole = answers.stream().filter(answer -> !answer.cutOff()).toList();
        Predicate<Graded> fails = answer -> answer.fails(accuracies.judgeCounts());
        Comparison failures = compare(whole, fails);
        Comparison cutOff = compare(answers, Graded::cutOff);
        Comparison inService =
                answers.stream().anyMatch(answer -> answer.exchange().side() == Side.IN_SERVICE)
                        ? compare(whole, Side.IN_SERVICE, fails)
                        : null;
        GateRule.Decision decision = rule.decide(failures, cutOff, inService);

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
        int requests = cutOff.base().requests();
        String gate = decision.gate().label().replace('_', ' ');
        String headline = whole.isEmpty()
                ? "On %d held-out requests the token limit cut off every answer; the gate says %s."
                        .formatted(requests, gate)
                : "On %d held-out requests the tuned model failed %s of its answers%s and base %s; the gate says %s.%s"
                        .formatted(
                                requests,
                                failures.candidate().inPercent(),
                                inService == null
                                        ? ""
                                        : ", the model in service "
                                                + inService.base().inPercent(),
                                failures.base().inPercent(),
                                gate,
                                whole.size() == answers.size()
                                        ? ""
                                        : " The token limit cut off %d of all %d answers, which are not counted."
                                                .formatted(answers.size() - whole.size(), answers.size()));
        return new EvaluationReport(
                FORMAT_VERSION,
                decision.gate(),
                decision.reason(),
                headline,
                requests,
                failures,
                compare(whole, Graded::unusable),
                graders,
                statistics(answers, Side.BASE, baseCache),
                statistics(answers, Side.CANDIDATE, candidateCache),
                FaultExamples.among(answers),
                cutOff,
                compare(answers, Graded::breaksAnExclusion),
                compare(whole, answer -> answer.flaw() == Flaw.NONSENSE),
                inService,
                grades.disagreements());
    }

    static Comparison compare(List<Graded> answers, Predicate<Graded> happens) {
        return compare(answers, Side.BASE, happens);
    }

    /** The difference is over the requests that both sides have an answer to. */
    private static Comparison compare(List<Graded> answers, Side against, Predicate<Graded> happens) {
        Map<Integer, Double> other = shares(answers, against, happens);
        Map<Integer, Double> candidate = shares(answers, Side.CANDIDATE, happens);
        List<Integer> both =
                other.keySet().stream().filter(candidate::containsKey).toList();
        return new Comparison(
                Estimate.rate(List.copyOf(other.values())),
                Estimate.rate(List.copyOf(candidate.values())),
                Estimate.difference(
                        both.stream().map(other::get).toList(),
                        both.stream().map(candidate::get).toList()));
    }

    private static Map<Integer, Double> shares(List<Graded> answers, Side side, Predicate<Graded> happens) {
        return answers.stream()
                .filter(answer -> answer.exchange().side() == side)
                .collect(Collectors.groupingBy(
                        answer -> answer.exchange().question(),
                        TreeMap::new,
                        Collectors.averagingDouble(answer -> happens.test(answer) ? 1 : 0)));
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
