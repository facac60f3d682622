package dev.tadka.ingest.corpus;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.ingest.CorpusResult;
import dev.tadka.contract.ingest.Correction;
import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.platform.jobs.JobHandler;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
                .find(ArtifactKind.CORPUS, request.corpusId())
                .orElseThrow(() -> new JobFailed("The corpus " + request.corpusId() + " is gone."));
        List<StandingCorrection> made = StandingCorrection.madeTo(parent, request.corrections());
        // Two corrections that are sent for the same corpus must not give two children that each lack the other's.
        Set<String> correctedNow =
                made.stream().map(StandingCorrection::recipeId).collect(Collectors.toSet());
        List<StandingCorrection> all = Stream.concat(
                        ledger.standing().stream().filter(other -> !correctedNow.contains(other.recipeId())),
                        made.stream())
                .toList();
        CorpusResult child = new CorrectedCorpus(artifacts, parent, CorrectionPlan.of(parent, all)).obtain(job);
        job.fenced(() -> ledger.record(made));
        return child;
    }
}
