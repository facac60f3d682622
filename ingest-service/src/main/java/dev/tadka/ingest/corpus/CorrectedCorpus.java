package dev.tadka.ingest.corpus;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactDraft;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.InputKey;
import dev.tadka.contract.artifacts.Provenance;
import dev.tadka.contract.ingest.CorpusParameters;
import dev.tadka.contract.ingest.CorpusReport;
import dev.tadka.contract.ingest.CorpusResult;
import dev.tadka.contract.jobs.PhaseNames;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.ingestion.passes.CorpusFiles;
import dev.tadka.ingestion.passes.DeduplicatePass;
import dev.tadka.ingestion.passes.ParallelRows;
import dev.tadka.ingestion.passes.Progress;
import dev.tadka.ingestion.passes.UnifyPass;
import dev.tadka.platform.jobs.JobContext;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/** The child of a corpus with some tags corrected. Tags decide what may merge, so it is de-duplicated afresh. */
record CorrectedCorpus(ArtifactStore artifacts, Artifact parent, CorrectionPlan plan) {

    CorpusResult obtain(JobContext job) throws IOException {
        InputKey key = InputKey.of(CorrectionJob.KIND, Corpora.STAGE_VERSION)
                .with("parent", parent.id())
                .with("corrections", plan.byRecipeId());
        Optional<Artifact> made = artifacts.findByInputKey(ArtifactKind.CORPUS, key);
        if (made.isPresent()) {
            return Corpora.result(made.get(), true);
        }
        UnifyPass.Counts read = Corpora.asRead(parent.summary(CorpusReport.class));
        CorpusParameters inherited = parent.parameters(CorpusParameters.class);
        Path file = Corpora.attemptFolder(job).resolve("corrected.jsonl");
        job.say("Correcting");
        long corrected;
        try (var _ = job.phase(PhaseNames.CORRECT)) {
            corrected = write(file, Corpora.progress(job, read.recipes()));
        }
        try (ArtifactDraft draft = artifacts.draft(ArtifactKind.CORPUS)) {
            DeduplicatePass.Counts parted = Corpora.deduplicateInto(
                    draft, file, read.recipes(), parent.folder(), inherited.similarity(), job, _ -> {});
            var parameters = new CorpusParameters(
                    inherited.sources(), inherited.similarity(), inherited.lexicon(), plan.corrections());
            var provenance =
                    new Provenance(key, List.of(parent.id()), parameters, Corpora.report(read, parted, corrected));
            return Corpora.result(draft.publish(provenance), false);
        }
    }

    /** Returns how many recipes have a correction, be it from here or from the parent. */
    private long write(Path file, Progress progress) throws IOException {
        AtomicLong corrected = new AtomicLong();
        try (JsonLines.Writer<CorpusRecipe> out = JsonLines.writer(file)) {
            for (String name : CorpusFiles.allRecipes(parent.hashes().keySet())) {
                ParallelRows.map(parent.file(name), CorpusRecipe.class, plan::applyTo, (_, recipe) -> {
                    out.write(recipe.asDuplicateOf(null));
                    corrected.addAndGet(recipe.isCorrected() ? 1 : 0);
                    progress.reached(out.count());
                });
            }
        }
        return corrected.get();
    }
}
