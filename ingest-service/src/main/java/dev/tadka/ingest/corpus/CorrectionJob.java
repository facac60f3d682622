package dev.tadka.ingest.corpus;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.ingest.passes.CorpusFiles;
import dev.tadka.ingest.passes.DeduplicatePass;
import dev.tadka.ingest.passes.ParallelRows;
import dev.tadka.ingest.passes.Progress;
import dev.tadka.platform.artifacts.Artifact;
import dev.tadka.platform.artifacts.ArtifactStore;
import dev.tadka.platform.artifacts.Draft;
import dev.tadka.platform.artifacts.InputKey;
import dev.tadka.platform.artifacts.Provenance;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.platform.jobs.JobFailed;
import dev.tadka.platform.jobs.JobHandler;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Makes a child of a corpus with some tags corrected. Diets decide what may merge, so it is de-duplicated afresh. */
@Component
final class CorrectionJob implements JobHandler<CorrectionJob.Parameters> {
    static final String KIND = "correction";

    private final ArtifactStore artifacts;

    CorrectionJob(ArtifactStore artifacts) {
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
        InputKey key = InputKey.of(KIND, Corpora.STAGE_VERSION).with("request", request);
        Optional<Artifact> made = artifacts.findByInputKey(CorpusFiles.KIND, key);
        if (made.isPresent()) {
            return CorpusResult.of(made.get(), true);
        }
        Artifact parent = artifacts
                .find(CorpusFiles.KIND, request.corpusId())
                .orElseThrow(() -> new JobFailed("The corpus " + request.corpusId() + " is gone."));
        CorpusReport before = parent.summary(CorpusReport.class);
        CorpusParameters inherited = parent.parameters(CorpusParameters.class);
        long recipes = before.kept() + before.duplicates();

        Path corrected = Corpora.attemptFolder(job).resolve("corrected.jsonl");
        job.say("Correcting");
        try (var _ = job.phase("correct")) {
            write(parent, request.corrections(), corrected, Corpora.progress(job, recipes));
        }
        try (Draft draft = artifacts.draft(CorpusFiles.KIND)) {
            DeduplicatePass.Counts parted =
                    Corpora.deduplicateInto(draft, corrected, recipes, parent.folder(), inherited.similarity(), job);
            var report =
                    CorpusReport.of(before.read(), before.rejected(), before.background(), before.skipped(), parted);
            var parameters = new CorpusParameters(
                    inherited.sources(), inherited.similarity(), inherited.lexicon(), request.corrections());
            return CorpusResult.of(draft.publish(new Provenance(key, List.of(parent.id()), parameters, report)), false);
        }
    }

    private static void write(Artifact parent, List<Correction> corrections, Path file, Progress progress)
            throws IOException {
        Map<String, Correction> byRecipe = corrections.stream().collect(toMap(Correction::recipeId, identity()));
        try (JsonLines.Writer<CorpusRecipe> out = JsonLines.writer(file)) {
            for (String name : CorpusFiles.ALL_RECIPES) {
                ParallelRows.map(parent.file(name), CorpusRecipe.class, row -> correct(row, byRecipe), (_, recipe) -> {
                    out.write(recipe);
                    progress.reached(out.count());
                });
            }
        }
    }

    /** A duplicate follows its kept recipe. Otherwise the wrong tag would come back as a recipe of its own. */
    private static CorpusRecipe correct(CorpusRecipe recipe, Map<String, Correction> byRecipe) {
        Correction correction = byRecipe.getOrDefault(recipe.id(), byRecipe.get(recipe.duplicateOf()));
        return (correction == null ? recipe : correction.applyTo(recipe)).asDuplicateOf(null);
    }
}
