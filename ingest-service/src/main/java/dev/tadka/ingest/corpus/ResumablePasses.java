package dev.tadka.ingest.corpus;

import dev.tadka.contract.artifacts.InputKey;
import dev.tadka.contract.jobs.PhaseNames;
import dev.tadka.cookbook.search.StoredCorpus;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.ingestion.passes.EarlierCorpus;
import dev.tadka.ingestion.passes.RecipeCollection;
import dev.tadka.ingestion.passes.TagPass;
import dev.tadka.ingestion.passes.UnifyPass;
import dev.tadka.ingestion.read.ReadLimits;
import dev.tadka.ingestion.read.collection.CollectionReader;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.system.DurableFiles;
import dev.tadka.telemetry.measuring.Phase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The first two passes of a job. One that an earlier attempt finished, for the same inputs, is not run again. */
final class ResumablePasses {
    private static final String UNIFIED = "unified.jsonl";
    private static final String TAGGED = "tagged.jsonl";

    private final JobContext job;
    private final InputKey key;
    private final Lexicon lexicon;
    private final ReadLimits limits;

    ResumablePasses(JobContext job, InputKey key, Lexicon lexicon, ReadLimits limits) {
        this.job = job;
        this.key = key;
        this.lexicon = lexicon;
        this.limits = limits;
    }

    record Tagged(Path recipes, Path finishedFiles, UnifyPass.Counts counts) {}

    /** {@code folder} is a name in the job's work folder, which another replica may have mounted elsewhere. */
    record Finished(String folder, UnifyPass.Counts counts) {}

    @FunctionalInterface
    private interface Pass {
        UnifyPass.Counts writeTo(Path folder) throws IOException;
    }

    Tagged unifyAndTag(List<RecipeCollection> collections, List<StoredCorpus> earlier) throws IOException {
        Finished unified = once(
                PhaseNames.UNIFY,
                "Reading the files",
                collections.stream().map(RecipeCollection::path).toList(),
                folder -> new UnifyPass(new CollectionReader(limits, lexicon))
                        .run(
                                collections,
                                bestOf(earlier, collections),
                                folder.resolve(UNIFIED),
                                folder,
                                Corpora.progress(job, 0)));
        Path firstFolder = job.workFolder().resolve(unified.folder());
        Finished tagged = once(PhaseNames.TAG, "Tagging diets and allergens", List.of(), folder -> {
            new TagPass(lexicon)
                    .run(
                            firstFolder.resolve(UNIFIED),
                            folder.resolve(TAGGED),
                            Corpora.progress(job, unified.counts().recipes()));
            return unified.counts();
        });
        Files.deleteIfExists(firstFolder.resolve(UNIFIED));
        return new Tagged(job.workFolder().resolve(tagged.folder()).resolve(TAGGED), firstFolder, tagged.counts());
    }

    private EarlierCorpus bestOf(List<StoredCorpus> corpora, List<RecipeCollection> collections) throws IOException {
        EarlierCorpus best = EarlierCorpus.bestOf(corpora, collections);
        if (best.files() > 0) {
            job.say(String.format(
                    Locale.ROOT,
                    "Taking %,d of %,d files, with %,d recipes, from an earlier corpus",
                    best.files(),
                    collections.stream().mapToInt(each -> each.keys().size()).sum(),
                    best.recipes()));
        }
        return best;
    }

    /** @param sources what it reads, apart from what a pass has just written */
    private Finished once(String name, String doing, List<Path> sources, Pass pass) throws IOException {
        String note = name + "-" + key.hex();
        Optional<Finished> earlier = job.recall(note, Finished.class);
        if (earlier.isPresent()) {
            return earlier.get();
        }
        job.say(doing);
        Path folder = Corpora.attemptFolder(job);
        Finished finished;
        try (Phase phase = job.phase(name)) {
            finished =
                    new Finished(folder.getFileName().toString(), CancellablePass.run(job, () -> pass.writeTo(folder)));
            sync(folder);
            phase.moved(Stream.concat(sources.stream(), Stream.of(folder)).toList());
        }
        job.remember(note, finished);
        return finished;
    }

    /** The note must not outlive the files that it speaks of. */
    private static void sync(Path folder) throws IOException {
        try (var files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                DurableFiles.sync(file);
            }
        }
        DurableFiles.sync(folder);
        DurableFiles.sync(folder.resolve(".."));
    }
}
