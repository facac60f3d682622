package dev.tadka.ingest.corpus;

import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.http.Page;
import dev.tadka.contract.ids.UploadId;
import dev.tadka.contract.ingest.CorpusRequest;
import dev.tadka.contract.ingest.CorpusResult;
import dev.tadka.contract.ingest.CorpusSource;
import dev.tadka.contract.ingest.CorpusView;
import dev.tadka.contract.jobs.Job;
import dev.tadka.diet.lexicon.BadLexicon;
import dev.tadka.diet.lexicon.LexiconFolder;
import dev.tadka.ingest.sources.Sources;
import dev.tadka.ingest.sources.UploadStore;
import dev.tadka.platform.jobs.Accepted;
import dev.tadka.platform.jobs.Jobs;
import dev.tadka.platform.web.Paging;
import dev.tadka.platform.web.Problems;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.validation.Valid;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestPart;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.multipart.MultipartFile;

@RestController
@RequestMapping("/api/v1/corpora")
class CorpusRoutes {
    private static final String ONE_LINE = "[^\\x00-\\x1F\\x7F]*";
    private static final String NOT_ONE_LINE = "must be one line of text";

    private final Jobs jobs;
    private final SparkEngine spark;
    private final Sources sources;
    private final UploadStore uploads;
    private final LexiconFolder lexicons;
    private final ArtifactStore artifacts;

    CorpusRoutes(
            Jobs jobs,
            Sources sources,
            UploadStore uploads,
            LexiconFolder lexicons,
            ArtifactStore artifacts,
            SparkEngine spark) {
        this.spark = spark;
        this.jobs = jobs;
        this.sources = sources;
        this.uploads = uploads;
        this.lexicons = lexicons;
        this.artifacts = artifacts;
    }

    /** What a form can say beside its files. */
    record FormFields(
            @Size(max = CorpusSource.MAX_CREDIT_CHARS) @Pattern(regexp = ONE_LINE, message = NOT_ONE_LINE) @Nullable
            String license,

            @Size(max = CorpusSource.MAX_CREDIT_CHARS) @Pattern(regexp = ONE_LINE, message = NOT_ONE_LINE) @Nullable
            String attribution,

            @DecimalMin(CorpusRequest.MIN_SIMILARITY) @DecimalMax("1") @Nullable
            Double similarity) {}

    @Operation(summary = "Make a corpus from the sources named, or from the files sent")
    @PostMapping(consumes = MediaType.APPLICATION_JSON_VALUE)
    ResponseEntity<Job<CorpusResult>> makeCorpus(
            @Valid @RequestBody CorpusRequest request,
            @RequestHeader(name = Jobs.IDEMPOTENCY_KEY, required = false) @Nullable String idempotencyKey) {
        return Accepted.job(jobs.submit(CorpusJob.KIND, checkSettings(request), idempotencyKey), CorpusResult.class);
    }

    @PostMapping(consumes = MediaType.MULTIPART_FORM_DATA_VALUE)
    ResponseEntity<Job<CorpusResult>> makeCorpusFromFiles(
            @RequestPart List<MultipartFile> files,
            @Valid @ParameterObject FormFields form,
            @RequestHeader(name = Jobs.IDEMPOTENCY_KEY, required = false) @Nullable String idempotencyKey)
            throws IOException {
        var upload = new UploadId(uploads.store(files).id());
        CorpusSource source = CorpusSource.ofUpload(upload, form.license(), form.attribution());
        return makeCorpus(new CorpusRequest(List.of(source), form.similarity()), idempotencyKey);
    }

    @Operation(summary = "Check a request for a corpus, and fill in its defaults")
    @PostMapping("/settings")
    CorpusRequest checkSettings(@Valid @RequestBody CorpusRequest request) {
        for (int position = 0; position < request.sources().size(); position++) {
            sources.check(request.sources().get(position), "sources[" + position + "]");
        }
        spark.check(request);
        if (request.cookbook() != null) {
            artifacts.require(request.cookbook(), "cookbook");
        }
        try {
            lexicons.current().faultless();
        } catch (BadLexicon e) {
            throw Problems.conflict(CorpusJob.explain(e));
        }
        return request;
    }

    @Operation(summary = "List the corpora, newest first")
    @GetMapping
    Page<CorpusView> listCorpora(@Valid @ParameterObject Paging paging) {
        return paging.slice(
                artifacts.list(ArtifactKind.CORPUS).stream().map(CorpusView::of).toList());
    }

    @Operation(summary = "Read a corpus's report")
    @GetMapping("/{id}")
    CorpusView corpus(@PathVariable String id) {
        return CorpusView.of(artifacts.require(ArtifactKind.CORPUS, id));
    }
}
