package dev.tadka.eval.report;

import static java.util.Objects.requireNonNull;

import dev.tadka.eval.grading.Accuracy;
import dev.tadka.eval.grading.Graded;
import dev.tadka.eval.grading.Panel;
import dev.tadka.eval.replay.CacheUse;
import dev.tadka.eval.replay.Side;
import java.util.ArrayList;
import java.util.List;

/**
 * The content of {@code report.json}.
 *
 * @param failures what the gate reads: answers that break the request or are unusable
 * @param unusable answers that are cut off, loop, or lack the recipe that was asked for
 */
public record Report(
        int formatVersion,
        Gate gate,
        String reason,
        String headline,
        int requests,
        Comparison failures,
        Comparison unusable,
        List<GraderResult> graders,
        Manner base,
        Manner candidate,
        List<Example> examples) {
    private static final int FORMAT_VERSION = 1;

    public static Report of(Panel.Grades grades, GateRule rule, CacheUse baseCache, CacheUse candidateCache) {
        List<Graded> answers = grades.answers();
        Panel.Accuracies accuracies = grades.accuracies();
        Comparison failures = Comparison.of(answers, answer -> answer.fails(accuracies.judgeCounts()));
        GateRule.Decision decision = rule.decide(failures);

        var graders = new ArrayList<GraderResult>();
        graders.add(GraderResult.of("keywords", false, answers, Graded::keywords, accuracies.keywords()));
        graders.add(GraderResult.of("rules", true, answers, Graded::rules, accuracies.rules()));
        Accuracy accuracy = accuracies.judge();
        if (accuracy != null) {
            List<Graded> judged =
                    answers.stream().filter(answer -> answer.judge() != null).toList();
            graders.add(GraderResult.of(
                    "judge", accuracy.reliable(), judged, answer -> requireNonNull(answer.judge()), accuracy));
        }
        int requests = failures.base().requests();
        String headline =
                "On %d held-out requests the tuned model failed %s of its answers and base %s; the gate says %s."
                        .formatted(
                                requests,
                                failures.candidate().inPercent(),
                                failures.base().inPercent(),
                                decision.gate().label().replace('_', ' '));
        return new Report(
                FORMAT_VERSION,
                decision.gate(),
                decision.reason(),
                headline,
                requests,
                failures,
                Comparison.of(answers, Graded::unusable),
                graders,
                Manner.of(answers, Side.BASE, baseCache),
                Manner.of(answers, Side.CANDIDATE, candidateCache),
                Example.among(answers));
    }
}
