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
import dev.tadka.cookbook.household.CookbookChange;
import dev.tadka.cookbook.household.RecipeTagger;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.ingestion.passes.CookbookPass;
import dev.tadka.ingestion.passes.CorpusFiles;
import dev.tadka.ingestion.passes.UnifyPass;
import dev.tadka.platform.jobs.JobContext;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The child of a corpus and of the household's changes to its cookbook. */
record HouseholdCorpus(
        ArtifactStore artifacts,
        Artifact corpus,
        Artifact cookbook,
        Lexicon lexicon,
        List<StandingCorrection> standing) {
    CorpusResult obtain(JobContext job) throws IOException {
        List<CookbookChange> changes = JsonLines.readAll(cookbook.file(CookbookChange.FILE), CookbookChange.class);
        SortedMap<String, CorpusRecipe> corrected = corrected(changes);
        InputKey key = InputKey.of("household-corpus", Corpora.STAGE_VERSION)
                .with("corpus", corpus.id())
                .with("cookbook", cookbook.id())
                .with("corrected", corrected);
        Optional<Artifact> made = artifacts.findByInputKey(ArtifactKind.CORPUS, key);
        if (made.isPresent()) {
            return Corpora.result(made.get(), true);
        }

        UnifyPass.Counts read = Corpora.asRead(corpus.summary(CorpusReport.class));
        job.say("Taking in the household's cookbook");
        try (ArtifactDraft draft = artifacts.draft(ArtifactKind.CORPUS)) {
            CookbookPass.Counts counts;
            try (var _ = job.phase(PhaseNames.CORRECT)) {
                Corpora.copyFinishedFiles(corpus.folder(), draft);
                counts = new CookbookPass(lexicon, changes, corrected)
                        .run(
                                CorpusFiles.allRecipes(corpus.hashes().keySet()).stream()
                                        .map(corpus::file)
                                        .toList(),
                                draft.folder(),
                                Corpora.progress(job, read.recipes()));
            }
            long recipes = counts.parted().kept() + counts.parted().duplicates();
            CorpusReport report = Corpora.report(
                    new UnifyPass.Counts(recipes, read.rejected(), read.articles(), read.skipped(), read.leftOut()),
                    counts.parted(),
                    counts.corrected());
            // The gateway puts in service at once any corpus whose first parent it serves, as a correction.
            CorpusParameters inherited = corpus.parameters(CorpusParameters.class);
            var parameters =
                    new CorpusParameters(inherited.sources(), inherited.similarity(), inherited.lexicon(), List.of());
            List<String> parents = List.of(cookbook.id(), corpus.id());
            return Corpora.result(draft.publish(new Provenance(key, parents, parameters, report)), false);
        }
    }

    /** Her recipes that the operator has corrected, which the corpus of the sources may not have. */
    private SortedMap<String, CorpusRecipe> corrected(List<CookbookChange> changes) {
        Map<String, CorpusRecipe> hers = changes.stream()
                .map(CookbookChange::recipe)
                .collect(Collectors.toMap(CorpusRecipe::id, recipe -> recipe));
        var tagger = new RecipeTagger(lexicon);
        SortedMap<String, CorpusRecipe> corrected = new TreeMap<>();
        for (StandingCorrection correction : standing) {
            CorpusRecipe recipe = hers.get(correction.recipeId());
            if (recipe != null) {
                corrected.put(
                        recipe.id(),
                        correction.applyTo(tagger.tagged(recipe, null), !correction.hasIngredientsOf(recipe)));
            }
        }
        return corrected;
    }
}
