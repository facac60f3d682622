package dev.tadka.ingest.corpus;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactDraft;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.InputKey;
import dev.tadka.contract.artifacts.Provenance;
import dev.tadka.contract.ids.UploadId;
import dev.tadka.contract.ingest.CorpusParameters;
import dev.tadka.contract.ingest.CorpusReport;
import dev.tadka.contract.ingest.CorpusRequest;
import dev.tadka.contract.ingest.CorpusResult;
import dev.tadka.contract.ingest.CorpusSource;
import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.cookbook.search.StoredCorpus;
import dev.tadka.diet.lexicon.BadLexicon;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.LexiconFolder;
import dev.tadka.ingest.sources.Sources;
import dev.tadka.ingest.sources.UploadStore;
import dev.tadka.ingestion.cluster.ClusterPlan;
import dev.tadka.ingestion.passes.CorpusFiles;
import dev.tadka.ingestion.passes.DeduplicatePass;
import dev.tadka.ingestion.passes.ReadFile;
import dev.tadka.ingestion.passes.RecipeCollection;
import dev.tadka.ingestion.read.ReadLimits;
import dev.tadka.ingestion.read.collection.CollectionReader;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.platform.jobs.JobHandler;
import dev.tadka.system.Sha256;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Sources in, a corpus out. Corrections that stand make a child of it, and the household's changes a child of that. */
@Component
final class CorpusJob implements JobHandler<CorpusRequest> {
    static final String KIND = "corpus";

    private static final int EARLIER_CORPORA = 20;

    private final SparkEngine spark;
    private final Sources sources;
    private final LexiconFolder lexicons;
    private final ArtifactStore artifacts;
    private final CorrectionLedger ledger;
    private final ReadLimits limits;
    private final CorpusMeters meters;

    CorpusJob(
            Sources sources,
            LexiconFolder lexicons,
            ArtifactStore artifacts,
            CorrectionLedger ledger,
            LimitSettings limits,
            CorpusMeters meters,
            SparkEngine spark) {
        this.spark = spark;
        this.ledger = ledger;
        this.sources = sources;
        this.lexicons = lexicons;
        this.artifacts = artifacts;
        this.limits = limits.orDefaults();
        this.meters = meters;
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public Class<CorpusRequest> parametersType() {
        return CorpusRequest.class;
    }

    private record Input(Artifact upload, CorpusSource source) {
        /** @param readers all else that decides what a file gives */
        RecipeCollection collection(InputKey readers) {
            Path files = UploadStore.filesOf(upload);
            String shared = readers.with("credit", Arrays.asList(source.license(), source.attribution()))
                    .hex();
            Map<String, String> keys = new HashMap<>();
            upload.hashes()
                    .forEach((name, hash) ->
                            keys.put(files.relativize(upload.file(name)).toString(), Sha256.of(shared + hash + name)));
            return new RecipeCollection(files, source.license(), source.attribution(), keys);
        }
    }

    @Override
    public CorpusResult run(CorpusRequest request, JobContext job) throws IOException, InterruptedException {
        Lexicon lexicon = lexicon();
        List<Input> inputs = gather(request, job);
        var parameters = new CorpusParameters(
                inputs.stream().map(Input::source).toList(), request.similarity(), lexicon.hash(), List.of());
        InputKey key = readers().with("parameters", parameters).with("inParts", request.onSpark());
        Optional<Artifact> made = artifacts.findByInputKey(ArtifactKind.CORPUS, key);
        if (made.isPresent()) {
            job.say("This corpus was made before, from the same files, lexicon and settings");
        }
        Artifact corpus = made.isPresent() ? made.get() : make(inputs, request, parameters, key, lexicon, job);
        CorrectionPlan plan = CorrectionPlan.of(corpus, ledger.standing());
        CorpusResult corrected = plan.isEmpty()
                ? Corpora.result(corpus, made.isPresent())
                : new CorrectedCorpus(artifacts, corpus, plan).obtain(job);
        return request.cookbook() == null
                ? corrected
                : new HouseholdCorpus(
                                artifacts,
                                artifacts.require(corrected.id(), "corpus"),
                                artifacts.require(request.cookbook(), "cookbook"),
                                lexicon,
                                ledger.standing())
                        .obtain(job);
    }

    private InputKey readers() {
        return InputKey.of(KIND, Corpora.STAGE_VERSION)
                .with("readers", CollectionReader.VERSION)
                .with("limits", limits);
    }

    private Artifact make(
            List<Input> inputs,
            CorpusRequest request,
            CorpusParameters parameters,
            InputKey key,
            Lexicon lexicon,
            JobContext job)
            throws IOException, InterruptedException {
        List<RecipeCollection> collections = inputs.stream()
                .map(input -> input.collection(readers().with("lexicon", lexicon.hash())))
                .toList();
        try (ArtifactDraft draft = artifacts.draft(ArtifactKind.CORPUS)) {
            CorpusReport report = request.onSpark()
                    ? spark.fill(draft, ClusterPlan.Input.of(collections), request, limits, lexicon, job)
                    : fillHere(draft, collections, key, parameters.similarity(), lexicon, job);
            List<String> parents =
                    inputs.stream().map(input -> input.upload().id()).distinct().toList();
            Artifact corpus = draft.publish(new Provenance(key, parents, parameters, report));
            meters.published(corpus, report);
            return corpus;
        }
    }

    private CorpusReport fillHere(
            ArtifactDraft draft,
            List<RecipeCollection> collections,
            InputKey key,
            double similarity,
            Lexicon lexicon,
            JobContext job)
            throws IOException {
        List<StoredCorpus> earlier = artifacts.list(ArtifactKind.CORPUS).stream()
                .map(corpus -> new StoredCorpus(corpus.id(), corpus.folder(), corpus.hashes()))
                .filter(corpus -> corpus.hashes().containsKey(CorpusFiles.READ_FILES))
                .limit(EARLIER_CORPORA)
                .toList();
        ResumablePasses.Tagged tagged =
                new ResumablePasses(job, key, lexicon, limits).unifyAndTag(collections, earlier);
        DeduplicatePass.Counts parted = Corpora.deduplicateInto(
                draft,
                tagged.recipes(),
                tagged.counts().recipes(),
                tagged.finishedFiles(),
                similarity,
                job,
                repeats -> ReadFile.complete(tagged.finishedFiles(), repeats, draft.folder()));
        return Corpora.report(tagged.counts(), parted, 0);
    }

    static String explain(BadLexicon fault) {
        return "The lexicon cannot be used. " + fault.getMessage();
    }

    /** Tags are stored, so they would stay wrong after a faulty line was mended. */
    private Lexicon lexicon() {
        try {
            return lexicons.current().faultless();
        } catch (BadLexicon e) {
            throw new JobFailed(explain(e), e);
        }
    }

    /** Sorted by content, so that the order of the sources in the request makes no difference. */
    private List<Input> gather(CorpusRequest request, JobContext job) throws IOException, InterruptedException {
        List<Input> inputs = new ArrayList<>();
        for (CorpusSource source : request.sources()) {
            job.progress(inputs.size(), request.sources().size(), "sources");
            Artifact upload = sources.obtain(source, inputs.size(), job);
            inputs.add(new Input(
                    upload, CorpusSource.ofUpload(new UploadId(upload.id()), source.license(), source.attribution())));
        }
        inputs.sort(Comparator.comparing(input -> StoredJson.canonical(input.source())));
        return inputs;
    }
}
