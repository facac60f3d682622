package dev.tadka.ingest.corpus;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactDraft;
import dev.tadka.contract.ids.CorpusId;
import dev.tadka.contract.ingest.CorpusReport;
import dev.tadka.contract.ingest.CorpusResult;
import dev.tadka.contract.jobs.PhaseNames;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.LeftOut;
import dev.tadka.cookbook.Rejected;
import dev.tadka.cookbook.Skipped;
import dev.tadka.diet.Diet;
import dev.tadka.ingestion.dedup.Repeats;
import dev.tadka.ingestion.passes.CorpusFiles;
import dev.tadka.ingestion.passes.DeduplicatePass;
import dev.tadka.ingestion.passes.Progress;
import dev.tadka.ingestion.passes.UnifyPass;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.telemetry.QualityLimit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What the job that makes a corpus shares with the job that corrects one. */
final class Corpora {
    /** Part of every input key. Raise it when the passes would make another corpus from the same files. */
    static final int STAGE_VERSION = 4;

    private static final int SHOWN = 20;

    private Corpora() {}

    /** A folder for this attempt alone: one that has lost the job may still be writing. */
    static Path attemptFolder(JobContext job) throws IOException {
        return Files.createDirectories(job.workFolder().resolve("attempt-" + job.attempt()));
    }

    /** {@code total} is 0 while it is not known. */
    static Progress progress(JobContext job, long total) {
        job.progress(0, total, "records");
        return done -> {
            job.checkCancelled();
            job.progress(done, total, "records");
        };
    }

    /** Fills the draft from the tagged recipes and a folder that has {@link CorpusFiles#REJECTED} and its like. */
    static DeduplicatePass.Counts deduplicateInto(
            ArtifactDraft draft,
            Path tagged,
            long recipes,
            Path finishedFiles,
            double similarity,
            JobContext job,
            Consumer<Repeats> whenFound)
            throws IOException {
        job.say("De-duplicating");
        try (var phase = job.phase(PhaseNames.DE_DUPLICATE)) {
            copyFinishedFiles(finishedFiles, draft);
            var counts = CancellablePass.run(
                    job,
                    () -> new DeduplicatePass(similarity)
                            .run(tagged, draft.folder(), progress(job, recipes), whenFound));
            phase.moved(List.of(draft.folder())).note(uncertainTags(counts));
            return counts;
        }
    }

    static QualityLimit uncertainTags(DeduplicatePass.Counts counts) {
        return QualityLimit.uncertainTags(counts.diets().getOrDefault(Diet.UNCERTAIN.wireName(), 0L), counts.kept());
    }

    static void copyFinishedFiles(Path folder, ArtifactDraft draft) throws IOException {
        for (String name : UnifyPass.FINISHED_FILES) {
            if (Files.exists(folder.resolve(name)) || !name.equals(CorpusFiles.LEFT_OUT)) {
                Files.copy(folder.resolve(name), draft.file(name));
            }
        }
    }

    static CorpusReport report(UnifyPass.Counts read, DeduplicatePass.Counts parted, long corrected) {
        return new CorpusReport(
                read.recipes() + read.rejected(),
                parted.kept(),
                parted.duplicates(),
                read.rejected(),
                parted.diets(),
                parted.unknownIngredients(),
                read.articles(),
                read.skipped(),
                read.leftOut(),
                corrected);
    }

    /** What the first pass counted. */
    static UnifyPass.Counts asRead(CorpusReport of) {
        return new UnifyPass.Counts(
                of.kept() + of.duplicates(), of.rejected(), of.background(), of.skipped(), of.leftOut());
    }

    static CorpusResult result(Artifact corpus, boolean reused) {
        CorpusReport report = corpus.summary(CorpusReport.class);
        return new CorpusResult(
                new CorpusId(corpus.id()),
                reused,
                report.headline(),
                report,
                first(corpus.file(CorpusFiles.REJECTED), Rejected.class),
                first(corpus.file(CorpusFiles.SKIPPED), Skipped.class),
                report.leftOut() == 0 ? List.of() : first(corpus.file(CorpusFiles.LEFT_OUT), LeftOut.class));
    }

    private static <T> List<T> first(Path file, Class<T> type) {
        try (Stream<T> rows = JsonLines.read(file, type)) {
            return rows.limit(SHOWN).toList();
        }
    }
}
