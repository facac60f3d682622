package dev.tadka.eval.grading;

import dev.tadka.contract.eval.Accuracy;
import dev.tadka.contract.eval.EvaluationReport;
import dev.tadka.contract.jobs.PhaseNames;
import dev.tadka.contract.models.ModelAt;
import dev.tadka.cookbook.sense.SenseChecker;
import dev.tadka.diet.check.Violation;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.eval.replay.Exchange;
import dev.tadka.inference.ModelServers;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.system.Sha256;
import dev.tadka.telemetry.QualityLimit;
import dev.tadka.telemetry.measuring.Phase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The three graders side by side. */
@Component
public class Graders {

    private final ModelJudge modelJudge;

    /** @param judge null when there is none */
    public record Accuracies(
            Accuracy keywords, Accuracy rules, @Nullable Accuracy judge) {
        public boolean judgeCounts() {
            return judge != null && judge.reliable();
        }
    }

    public record Grades(
            List<Graded> answers, Accuracies accuracies, List<EvaluationReport.Disagreement> disagreements) {}

    Graders(ModelJudge modelJudge) {

        this.modelJudge = modelJudge;
    }

    /** @param judgeSample how many of the requests the judge sees, on both sides and with every seed */
    public Grades grade(
            List<Exchange> exchanges,
            Lexicon lexicon,
            @Nullable ModelAt judge,
            int judgeSample,
            int concurrency,
            JobContext job)
            throws InterruptedException {
        List<LabelledCase> cases = LabelledCase.shipped();
        var judged = new HashMap<Exchange, Grade>();
        var rules = new RuleGrader(lexicon);
        var disagreements = new Disagreements(rules);
        Accuracy judgeAccuracy = null;
        if (judge != null) {
            try (Phase phase = job.phase(PhaseNames.JUDGE)
                    .waitsOnBackend(judge.endpoints().stream()
                            .map(ModelServers::endpoint)
                            .toList())) {
                job.say("Grading the judge on %d labelled cases".formatted(cases.size()));
                var judging = new Judging(modelJudge.asker(judge, concurrency, job), lexicon);
                judgeAccuracy = judging.calibrate(cases);
                phase.note(QualityLimit.judgeErrors(
                        "model",
                        Math.round((1 - judgeAccuracy.sameVerdict()) * judgeAccuracy.cases()),
                        judgeAccuracy.cases()));
                List<Exchange> sample = sample(exchanges, judgeSample);
                job.say("Asking the judge about %d answers".formatted(sample.size()));
                List<Judging.Judgement> judgements = judging.judge(sample.stream()
                        .map(each -> new Judging.Asked(each.request(), each.answer(), each.advice()))
                        .toList());
                for (int at = 0; at < sample.size(); at++) {
                    judged.put(sample.get(at), judgements.get(at).grade());
                    disagreements.add(sample.get(at), judgements.get(at));
                }
            }
        }
        var keywords = new KeywordGrader(lexicon);

        var reader = new RequestReader(lexicon);
        var sense = new SenseChecker(lexicon);
        var answers = new ArrayList<Graded>();
        for (Exchange exchange : exchanges) {
            job.checkCancelled();
            answers.add(new Graded(
                    exchange,
                    keywords.grade(exchange.request(), exchange.answer()),
                    rules.grade(exchange.request(), exchange.answer(), exchange.advice()),
                    judged.get(exchange),
                    Flaw.of(exchange, reader, sense).orElse(null),
                    rules.violations(exchange.request(), exchange.answer()).stream()
                            .anyMatch(violation -> violation.kind() == Violation.Kind.EXCLUDED)));
        }
        return new Grades(
                answers,
                new Accuracies(
                        LabelledCase.accuracy(
                                cases,
                                cases.stream()
                                        .map(each -> keywords.grade(each.request(), each.answer()))
                                        .toList()),
                        LabelledCase.accuracy(
                                cases,
                                cases.stream()
                                        .map(each -> rules.grade(each.request(), each.answer(), each.advice()))
                                        .toList()),
                        judgeAccuracy),
                disagreements.commonest());
    }

    /** Drawn by a hash of the request, so that it is the same sample every time and blind to the answers. */
    private static List<Exchange> sample(List<Exchange> exchanges, int requests) {
        Set<String> drawn = exchanges.stream()
                .map(Exchange::request)
                .distinct()
                .sorted(Comparator.comparing(request -> Sha256.of("judge " + request)))
                .limit(requests)
                .collect(Collectors.toSet());
        return exchanges.stream()
                .filter(exchange -> drawn.contains(exchange.request()))
                .toList();
    }
}
