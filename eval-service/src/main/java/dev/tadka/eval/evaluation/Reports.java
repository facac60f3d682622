package dev.tadka.eval.evaluation;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactDraft;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.InputKey;
import dev.tadka.contract.artifacts.Provenance;
import dev.tadka.contract.eval.CacheUse;
import dev.tadka.contract.eval.EvaluationReport;
import dev.tadka.contract.eval.EvaluationResult;
import dev.tadka.contract.eval.GradingSettings;
import dev.tadka.contract.eval.ReportSubject;
import dev.tadka.contract.eval.ReportSummary;
import dev.tadka.contract.eval.Side;
import dev.tadka.contract.ids.ReportId;
import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.contract.models.ModelAt;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.sense.SenseChecker;
import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.eval.grading.Flaw;
import dev.tadka.eval.grading.Grade;
import dev.tadka.eval.grading.Graded;
import dev.tadka.eval.grading.Graders;
import dev.tadka.eval.grading.LabelledCase;
import dev.tadka.eval.grading.ModelJudge;
import dev.tadka.eval.replay.Exchange;
import dev.tadka.eval.report.Tally;
import dev.tadka.platform.jobs.JobContext;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Grades exchanges into report artifacts, and reads those back. */
@Component
class Reports {
    static final String REPORT = "report.json";
    private static final String EXCHANGES = "exchanges.jsonl";
    private static final String GRADES = "grades.jsonl";

    private final ArtifactStore store;
    private final Graders graders;
    private final ReportMeters meters;

    /** Every exchange of both sides. */
    record Audit(List<Exchange> exchanges, CacheUse baseCache, CacheUse candidateCache) {}

    private record GradeLine(
            Side side,
            int question,
            long seed,
            @Nullable Flaw flaw,
            Grade keywords,
            Grade rules,
            @Nullable Grade judge) {}

    Reports(ArtifactStore store, Graders graders, ReportMeters meters) {
        this.store = store;
        this.graders = graders;
        this.meters = meters;
    }

    /** @param answers identifies the answers: the key of their replay, or the report that holds them */
    InputKey key(String answers, GradingSettings grading, Lexicon lexicon) {
        ModelAt judge = grading.judge();
        return InputKey.of("evaluate", 3)
                .with("answers", answers)
                .with("lexicon", lexicon.hash())
                .with("checker", RecipeChecker.VERSION)
                .with("sense", SenseChecker.VERSION)
                .with("labelledCases", LabelledCase.shippedHash())
                .with("judge", judge == null ? null : List.of(ModelJudge.identity(judge), grading.judgeSample()))
                .with("gate", grading.gate());
    }

    Optional<EvaluationResult> finished(InputKey key) {
        return store.findByInputKey(ArtifactKind.REPORT, key).map(artifact -> outcome(artifact, true));
    }

    EvaluationResult publish(
            InputKey key,
            ReportSubject subject,
            List<String> parents,
            Audit audit,
            GradingSettings grading,
            Lexicon lexicon,
            JobContext job)
            throws IOException, InterruptedException {
        ModelAt judge = grading.judge();
        Graders.Grades grades =
                graders.grade(audit.exchanges(), lexicon, judge, grading.judgeSample(), grading.concurrency(), job);
        EvaluationReport report = Tally.report(grades, grading.gate(), audit.baseCache(), audit.candidateCache());
        try (ArtifactDraft draft = store.draft(ArtifactKind.REPORT)) {
            StoredJson.MAPPER.writerWithDefaultPrettyPrinter().writeValue(draft.file(REPORT), report);
            JsonLines.writeAll(draft.file(EXCHANGES), audit.exchanges());
            JsonLines.writeAll(
                    draft.file(GRADES),
                    grades.answers().stream().map(Reports::gradeLine).toList());
            var summary = new ReportSummary(
                    report.gate(),
                    report.headline(),
                    report.requests(),
                    judge == null ? null : judge.model(),
                    grading.gate(),
                    lexicon.hash());
            Artifact published = draft.publish(new Provenance(key, parents, subject, summary));
            meters.published(report.gate(), grades.answers());
            return outcome(published, false);
        }
    }

    static EvaluationReport read(Artifact artifact) {
        return StoredJson.MAPPER.readValue(artifact.file(REPORT), EvaluationReport.class);
    }

    static Audit audit(Artifact artifact) throws IOException {
        List<String> damaged = artifact.damagedFiles();
        if (!damaged.isEmpty()) {
            throw new JobFailed("The report cannot be graded again: %s no longer matches its manifest."
                    .formatted(damaged.getFirst()));
        }
        EvaluationReport report = read(artifact);
        return new Audit(
                JsonLines.readAll(artifact.file(EXCHANGES), Exchange.class),
                report.base().cacheUse(),
                report.candidate().cacheUse());
    }

    private static GradeLine gradeLine(Graded graded) {
        Exchange exchange = graded.exchange();
        return new GradeLine(
                exchange.side(),
                exchange.question(),
                exchange.seed(),
                graded.flaw(),
                graded.keywords(),
                graded.rules(),
                graded.judge());
    }

    private static EvaluationResult outcome(Artifact artifact, boolean reused) {
        EvaluationReport report = read(artifact);
        return new EvaluationResult(
                new ReportId(artifact.id()),
                reused,
                report.headline(),
                report.gate(),
                report.reason(),
                report.failures());
    }
}
