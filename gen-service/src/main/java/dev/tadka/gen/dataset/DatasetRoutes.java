package dev.tadka.gen.dataset;

import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.gen.DatasetRequest;
import dev.tadka.contract.gen.DatasetResult;
import dev.tadka.contract.gen.DatasetSettings;
import dev.tadka.contract.gen.DatasetView;
import dev.tadka.contract.http.Page;
import dev.tadka.contract.jobs.Job;
import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.contract.models.ModelAt;
import dev.tadka.diet.lexicon.BadLexicon;
import dev.tadka.diet.lexicon.LexiconFolder;
import dev.tadka.gen.imports.Imports;
import dev.tadka.inference.ModelServers;
import dev.tadka.platform.jobs.Accepted;
import dev.tadka.platform.jobs.Jobs;
import dev.tadka.platform.web.Paging;
import dev.tadka.platform.web.Problems;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.validation.Valid;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.ProblemDetail;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/datasets")
class DatasetRoutes {
    private static final int MOST_PREVIEW_ROWS = 10;

    private final Jobs jobs;
    private final ArtifactStore artifacts;
    private final Imports imports;
    private final DatasetJob datasets;
    private final LexiconFolder lexicons;

    DatasetRoutes(Jobs jobs, ArtifactStore artifacts, Imports imports, DatasetJob datasets, LexiconFolder lexicons) {
        this.jobs = jobs;
        this.artifacts = artifacts;
        this.imports = imports;
        this.datasets = datasets;
        this.lexicons = lexicons;
    }

    @Operation(summary = "Make a dataset from a corpus")
    @PostMapping
    ResponseEntity<Job<DatasetResult>> makeDataset(
            @Valid @RequestBody DatasetRequest request,
            @RequestHeader(name = Jobs.IDEMPOTENCY_KEY, required = false) @Nullable String idempotencyKey) {
        requireInputs(request);
        if (request.teacher() != null && !request.teacherCanBeAsked()) {
            throw Problems.badField(
                    "teacher.endpoints", "must name a server, since settings.rows asks the teacher for rows");
        }
        return Accepted.job(
                jobs.submit(DatasetJob.DATASET, withPlainEndpoints(request), idempotencyKey), DatasetResult.class);
    }

    @Operation(summary = "Find the dataset that a request would make, without a teacher being up")
    @PostMapping("/lookup")
    DatasetResult lookUpDataset(@Valid @RequestBody DatasetRequest request) throws IOException, InterruptedException {
        requireInputs(request);
        try {
            return datasets.lookUp(request).orElseThrow(() -> Problems.notFound("This dataset has not been made."));
        } catch (JobFailed unusable) {
            throw Problems.badField("settings.imports", String.valueOf(unusable.getMessage()));
        }
    }

    @Operation(summary = "Try a few rows of each kind; without endpoints, show the teacher's prompts only")
    @PostMapping("/preview")
    ResponseEntity<Job<PreviewJob.Preview>> previewDataset(
            @Valid @RequestBody DatasetRequest request,
            @RequestParam(defaultValue = "3") int rows,
            @RequestHeader(name = Jobs.IDEMPOTENCY_KEY, required = false) @Nullable String idempotencyKey) {
        if (rows < 1 || rows > MOST_PREVIEW_ROWS) {
            throw Problems.badField("rows", "must lie between 1 and " + MOST_PREVIEW_ROWS);
        }
        if (request.settings().rows().total() == 0) {
            throw Problems.badField("settings.rows", "asks for no row to preview");
        }
        requireCorpusAndLexicon(request);
        var few = new DatasetRequest(
                request.corpusId(), request.teacher(), request.settings().forPreview(rows));
        return Accepted.job(
                jobs.submit(PreviewJob.KIND, withPlainEndpoints(few), idempotencyKey), PreviewJob.Preview.class);
    }

    @Operation(summary = "Check settings, and return them with every default and template filled in")
    @PostMapping("/settings")
    DatasetSettings checkDatasetSettings(@Valid @RequestBody DatasetSettings settings) {
        imports.requirePresent(settings.imports());
        return settings;
    }

    @Operation(summary = "List datasets, newest first")
    @GetMapping
    Page<DatasetView> listDatasets(@Valid @ParameterObject Paging paging) {
        return paging.slice(artifacts.list(ArtifactKind.DATASET).stream()
                .map(DatasetView::of)
                .toList());
    }

    @Operation(summary = "Read what a dataset holds")
    @GetMapping("/{id}")
    DatasetView dataset(@PathVariable String id) {
        return DatasetView.of(artifacts.require(ArtifactKind.DATASET, id));
    }

    @ExceptionHandler
    ProblemDetail badLexicon(BadLexicon fault) {
        return Problems.conflict("The lexicon cannot be used. " + fault.getMessage())
                .getBody();
    }

    private void requireCorpusAndLexicon(DatasetRequest request) {
        artifacts.require(request.corpusId(), "corpusId");
        lexicons.current().faultless();
    }

    private void requireInputs(DatasetRequest request) {
        requireCorpusAndLexicon(request);
        imports.requirePresent(request.settings().imports());
        if (request.teacher() == null && request.settings().rows().byTeacher() > 0) {
            throw Problems.badField("teacher", "is needed, since settings.rows asks it for rows");
        }
    }

    /** Two spellings of one address are one teacher. */
    private static DatasetRequest withPlainEndpoints(DatasetRequest request) {
        ModelAt teacher = request.teacher();
        if (teacher == null) {
            return request;
        }
        try {
            List<String> plain = teacher.endpoints().stream()
                    .map(endpoint -> ModelServers.endpoint(endpoint).toString())
                    .distinct()
                    .toList();
            return new DatasetRequest(
                    request.corpusId(), new ModelAt(teacher.model(), teacher.revision(), plain), request.settings());
        } catch (IllegalArgumentException e) {
            throw Problems.badField("teacher", "each of endpoints " + e.getMessage());
        }
    }
}
