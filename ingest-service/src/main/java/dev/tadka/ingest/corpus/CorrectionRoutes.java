package dev.tadka.ingest.corpus;

import dev.tadka.ingest.passes.CorpusFiles;
import dev.tadka.ingest.passes.ParallelRows;
import dev.tadka.platform.artifacts.Artifact;
import dev.tadka.platform.artifacts.ArtifactStore;
import dev.tadka.platform.jobs.Accepted;
import dev.tadka.platform.jobs.Job;
import dev.tadka.platform.jobs.Jobs;
import dev.tadka.platform.web.Problems;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

@RestController
class CorrectionRoutes {
    private final Jobs jobs;
    private final ArtifactStore artifacts;

    CorrectionRoutes(Jobs jobs, ArtifactStore artifacts) {
        this.jobs = jobs;
        this.artifacts = artifacts;
    }

    record CorrectionRequest(
            @NotNull @Size(min = 1, max = 1000) List<@NotNull @Valid Correction> corrections) {}

    record Row(String id) {}

    @Operation(summary = "Correct tags, which makes a child corpus and leaves this one as it is")
    @PostMapping("/api/v1/corpora/{id}/corrections")
    ResponseEntity<Job> correct(
            @PathVariable String id,
            @Valid @RequestBody CorrectionRequest request,
            @RequestHeader(name = Jobs.IDEMPOTENCY_KEY, required = false) @Nullable String idempotencyKey)
            throws IOException {
        checkRecipeIds(artifacts.require(CorpusFiles.KIND, id), request.corrections());
        var parameters = new CorrectionJob.Parameters(id, request.corrections());
        return Accepted.job(jobs.submit(CorrectionJob.KIND, parameters, idempotencyKey));
    }

    private static void checkRecipeIds(Artifact corpus, List<Correction> corrections) throws IOException {
        Map<String, String> fieldsOfUnseen = new HashMap<>();
        for (int position = 0; position < corrections.size(); position++) {
            String field = "corrections[" + position + "].recipeId";
            if (fieldsOfUnseen.put(corrections.get(position).recipeId(), field) != null) {
                throw Problems.badField(field, "is corrected twice");
            }
        }
        for (String name : CorpusFiles.ALL_RECIPES) {
            ParallelRows.map(corpus.file(name), Row.class, Row::id, (_, recipeId) -> fieldsOfUnseen.remove(recipeId));
        }
        if (!fieldsOfUnseen.isEmpty()) {
            throw Problems.badFields(fieldsOfUnseen.values().stream()
                    .map(field -> new Problems.FieldProblem(field, "is not a recipe of this corpus"))
                    .toList());
        }
    }
}
