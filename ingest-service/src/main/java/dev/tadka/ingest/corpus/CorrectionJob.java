package dev.tadka.ingest.corpus;

import dev.tadka.ingest.passes.CorpusFiles;
import dev.tadka.platform.artifacts.Artifact;
import dev.tadka.platform.artifacts.ArtifactStore;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.platform.jobs.JobFailed;
import dev.tadka.platform.jobs.JobHandler;
import java.io.IOException;
import java.util.List;
import org.springframework.stereotype.Component;

/** Makes a child of a corpus with some tags corrected, and lets the corrections stand for later ingests. */
@Component
final class CorrectionJob implements JobHandler<CorrectionJob.Parameters> {
    static final String KIND = "correction";

    private final ArtifactStore artifacts;
    private final CorrectionLedger ledger;

    CorrectionJob(ArtifactStore artifacts, CorrectionLedger ledger) {
        this.ledger = ledger;
        this.artifacts = artifacts;
    }

    record Parameters(String corpusId, List<Correction> corrections) {}

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public Class<Parameters> parametersType() {
        return Parameters.class;
    }

    @Override
    public CorpusResult run(Parameters request, JobContext job) throws IOException {
        Artifact parent = artifacts
                .find(CorpusFiles.KIND, request.corpusId())
                .orElseThrow(() -> new JobFailed("The corpus " + request.corpusId() + " is gone."));
        List<StandingCorrection> made = StandingCorrection.madeTo(parent, request.corrections());
        CorpusResult child = new CorrectedCorpus(artifacts, parent, CorrectionPlan.of(parent, made)).obtain(job);
        ledger.adoptStoredCorpora();
        job.fenced(() -> ledger.record(made));
        return child;
    }
}
