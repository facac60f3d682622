package dev.tadka.eval.evaluation;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.InputKey;
import dev.tadka.contract.eval.EvaluationResult;
import dev.tadka.contract.eval.GradingSettings;
import dev.tadka.contract.eval.ReportSubject;
import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.LexiconFolder;
import dev.tadka.inference.InferenceFailed;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.platform.jobs.JobHandler;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Grades a report's audit log again, with today's lexicon and perhaps another judge or gate. The result is a new report. */
@Component
class RegradeJob implements JobHandler<RegradeJob.Order> {
    static final String KIND = "regrade";

    private final ArtifactStore store;
    private final Reports reports;
    private final LexiconFolder lexicons;

    record Order(String reportId, GradingSettings grading) {}

    RegradeJob(ArtifactStore store, Reports reports, LexiconFolder lexicons) {
        this.store = store;
        this.reports = reports;
        this.lexicons = lexicons;
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public Class<Order> parametersType() {
        return Order.class;
    }

    @Override
    public EvaluationResult run(Order order, JobContext job) throws IOException, InterruptedException {
        Artifact earlier = store.require(ArtifactKind.REPORT, order.reportId());
        Reports.Audit audit = Reports.audit(earlier);
        Lexicon lexicon = lexicons.current().faultless();
        InputKey key = reports.key(earlier.id(), order.grading(), lexicon);
        Optional<EvaluationResult> finished = reports.finished(key);
        if (finished.isPresent()) {
            return finished.get();
        }
        List<String> parents = Stream.concat(earlier.manifest().parents().stream(), Stream.of(earlier.id()))
                .toList();
        try {
            return reports.publish(
                    key, earlier.parameters(ReportSubject.class), parents, audit, order.grading(), lexicon, job);
        } catch (InferenceFailed failure) {
            job.checkCancelled();
            throw new JobFailed("The judge failed: " + failure.getMessage(), failure);
        }
    }
}
