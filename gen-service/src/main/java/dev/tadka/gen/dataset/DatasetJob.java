package dev.tadka.gen.dataset;

import static java.util.Objects.requireNonNull;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactDraft;
import dev.tadka.contract.artifacts.ArtifactId;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.Provenance;
import dev.tadka.contract.gen.DatasetRequest;
import dev.tadka.contract.gen.DatasetResult;
import dev.tadka.contract.gen.DatasetSummary;
import dev.tadka.contract.gen.EndpointReport;
import dev.tadka.contract.gen.ImportSource;
import dev.tadka.contract.ids.CorpusId;
import dev.tadka.contract.ids.FeedbackId;
import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.contract.jobs.PhaseNames;
import dev.tadka.contract.models.ModelAt;
import dev.tadka.cookbook.BackgroundArticle;
import dev.tadka.cookbook.CorpusParts;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.LexiconFolder;
import dev.tadka.gen.imports.Imports;
import dev.tadka.gen.rows.RowAttempt;
import dev.tadka.gen.rows.RowLedger;
import dev.tadka.gen.rows.StoredAttempts;
import dev.tadka.inference.ModelServers;
import dev.tadka.inference.ServerPool;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.platform.jobs.JobHandler;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.springframework.stereotype.Component;

/** Makes a dataset, or finds that it is already made. */
@Component
class DatasetJob implements JobHandler<DatasetRequest> {
    static final String DATASET = "dataset";
    private static final int REJECTS_SHOWN = 20;

    private final ArtifactStore artifacts;
    private final StoredAttempts attempts;
    private final Imports imports;
    private final ServerPool servers;
    private final DataSource database;
    private final LexiconFolder lexicons;
    private final GenerationMeters meters;

    DatasetJob(
            ArtifactStore artifacts,
            StoredAttempts attempts,
            Imports imports,
            ServerPool servers,
            DataSource database,
            LexiconFolder lexicons,
            GenerationMeters meters) {
        this.artifacts = artifacts;
        this.attempts = attempts;
        this.imports = imports;
        this.servers = servers;
        this.database = database;
        this.lexicons = lexicons;
        this.meters = meters;
    }

    @Override
    public String kind() {
        return DATASET;
    }

    @Override
    public Class<DatasetRequest> parametersType() {
        return DatasetRequest.class;
    }

    @Override
    public DatasetResult run(DatasetRequest request, JobContext job)
            throws IOException, InterruptedException, SQLException {
        Lexicon lexicon = lexicons.current().faultless();
        Lineage lineage =
                Lineage.of(request, lexicon, imports.fetch(request.settings().imports()));
        String key = lineage.inputKey().hex();
        try (var lock = new KeyLock(database, key)) {
            lock.acquire(() -> job.say("Waiting for another job that is making the same dataset."));
            Optional<DatasetResult> found = find(lineage);
            try {
                DatasetResult result = found.isPresent() ? found.get() : make(request, lexicon, lineage, job);
                attempts.delete(key);
                return result;
            } catch (JobFailed failure) {
                reopenRejects(key, job);
                throw failure;
            }
        }
    }

    /** Downloads nothing, so it cannot tell whether a Hub import has changed, and leaves that to the job. */
    Optional<DatasetResult> lookUp(DatasetRequest request) throws IOException, InterruptedException {
        List<ImportSource> sources = request.settings().imports();
        if (sources.stream().anyMatch(source -> source.hub() != null)) {
            return Optional.empty();
        }
        return find(Lineage.of(request, lexicons.current().faultless(), imports.fetch(sources)));
    }

    private Optional<DatasetResult> find(Lineage lineage) {
        Artifact corpus = artifacts.require(requireNonNull(lineage.shared().corpusId()));
        Stream<Artifact> alike = artifacts.list(ArtifactKind.CORPUS).stream()
                .filter(other -> readOf(other).equals(readOf(corpus)));
        return Stream.concat(Stream.of(corpus), alike)
                .flatMap(each ->
                        artifacts
                                .findByInputKey(
                                        ArtifactKind.DATASET,
                                        lineage.from(new CorpusId(each.id())).inputKey())
                                .stream())
                .findFirst()
                .map(DatasetResult::reused);
    }

    /** Two corpora can differ only in what they left out, or in their reports. */
    private static List<String> readOf(Artifact corpus) {
        Map<String, String> hashes = corpus.hashes();
        return Stream.concat(
                        CorpusParts.of(CorpusParts.RECIPES, hashes.keySet()).stream(),
                        Stream.of(BackgroundArticle.FILE))
                .map(file -> hashes.getOrDefault(file, ""))
                .toList();
    }

    private DatasetResult make(DatasetRequest request, Lexicon lexicon, Lineage lineage, JobContext job)
            throws IOException, InterruptedException {
        Artifact corpus = artifacts.require(request.corpusId());
        String key = lineage.inputKey().hex();
        var ledger = new RowLedger(batch -> {
            job.fenced(() -> attempts.add(key, batch));
            meters.stored(batch);
        });
        Generation generation;
        try (var _ = job.phase(PhaseNames.PLAN)) {
            job.say("Planning %d rows.".formatted(request.settings().rows().total()));
            generation = new Generation(corpus, request.settings(), lexicon, ledger, job);
            attempts.forEach(key, ledger::restore);
            generation.writeTemplateRows();
            generation.writeNoteRows();
            generation.readImports(lineage.imports());
        }
        List<EndpointReport> teachers = List.of();
        ModelAt teacher = request.teacher();
        if (teacher != null) {
            try (var _ = job.phase(PhaseNames.TEACH)
                    .waitsOnBackend(teacher.endpoints().stream()
                            .map(ModelServers::endpoint)
                            .toList())) {
                job.say("Asking %s for %d rows."
                        .formatted(teacher.model(), request.settings().rows().byTeacher()));
                teachers = generation.ask(teacher, servers, generation.teacherRows(), meters);
            }
        }
        try (var _ = job.phase(PhaseNames.EXPORT);
                ArtifactDraft draft = artifacts.draft(ArtifactKind.DATASET)) {
            job.say("Splitting and writing the dataset.");
            var feedback = new HouseholdFeedback(
                    feedbackOf(request).map(artifacts::require).toList());
            DatasetSummary summary = new DatasetFiles(
                            action -> attempts.forEach(key, action),
                            generation.background(),
                            EarlierTest.before(lineage, corpus, artifacts),
                            feedback,
                            lexicon)
                    .write(draft.folder(), corpus, request.settings(), lineage);
            var provenance = new Provenance(lineage.inputKey(), parents(request), lineage, summary);
            return DatasetResult.made(draft.publish(provenance), teachers);
        }
    }

    private static Stream<FeedbackId> feedbackOf(DatasetRequest request) {
        return request.settings().imports().stream().map(ImportSource::feedback).filter(Objects::nonNull);
    }

    private static List<String> parents(DatasetRequest request) {
        return Stream.<ArtifactId>concat(Stream.of(request.corpusId()), feedbackOf(request))
                .map(ArtifactId::value)
                .toList();
    }

    /**
     * A failed job has no {@code rejected.jsonl}, so its events show some of the rejects. The cause may be one that the
     * operator mends with the same settings, such as a server's context, so those rows get their attempts back.
     */
    private void reopenRejects(String key, JobContext job) {
        var shown = new ArrayList<RowAttempt>();
        attempts.forEach(key, attempt -> {
            if (!attempt.kept() && shown.size() < REJECTS_SHOWN) {
                shown.add(attempt);
            }
        });
        shown.forEach(attempt -> job.event("rejected", attempt));
        job.fenced(() -> attempts.deleteUnkept(key));
    }
}
