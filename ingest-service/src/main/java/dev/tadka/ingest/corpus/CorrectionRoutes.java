package dev.tadka.ingest.corpus;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.http.Page;
import dev.tadka.contract.http.Problem.FieldProblem;
import dev.tadka.contract.ingest.CorpusResult;
import dev.tadka.contract.ingest.Correction;
import dev.tadka.contract.ingest.CorrectionRequest;
import dev.tadka.contract.ingest.ListedCorrection;
import dev.tadka.contract.jobs.Job;
import dev.tadka.ingestion.passes.CorpusFiles;
import dev.tadka.ingestion.passes.ParallelRows;
import dev.tadka.platform.jobs.Accepted;
import dev.tadka.platform.jobs.Jobs;
import dev.tadka.platform.web.Paging;
import dev.tadka.platform.web.Problems;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.validation.Valid;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
class CorrectionRoutes {
    private final Jobs jobs;
    private final ArtifactStore artifacts;
    private final CorrectionLedger ledger;

    CorrectionRoutes(Jobs jobs, ArtifactStore artifacts, CorrectionLedger ledger) {
        this.ledger = ledger;
        this.jobs = jobs;
        this.artifacts = artifacts;
    }

    record Row(String id) {}

    @Operation(summary = "Correct tags, which makes a child corpus and leaves this one as it is")
    @PostMapping("/api/v1/corpora/{id}/corrections")
    ResponseEntity<Job<CorpusResult>> correct(
            @PathVariable String id,
            @Valid @RequestBody CorrectionRequest request,
            @RequestHeader(name = Jobs.IDEMPOTENCY_KEY, required = false) @Nullable String idempotencyKey)
            throws IOException {
        checkRecipeIds(artifacts.require(ArtifactKind.CORPUS, id), request.corrections());
        var parameters = new CorrectionJob.Parameters(id, request.corrections());
        return Accepted.job(jobs.submit(CorrectionJob.KIND, parameters, idempotencyKey), CorpusResult.class);
    }

    @Operation(summary = "List the corrections that every ingest applies, newest first")
    @GetMapping("/api/v1/corrections")
    Page<ListedCorrection> listCorrections(@Valid @ParameterObject Paging paging) throws IOException {
        return paging.slice(ledger.standing().reversed().stream()
                .map(each -> new ListedCorrection(each.correction(), each.title(), each.file()))
                .toList());
    }

    @Operation(summary = "Withdraw a correction, so that later ingests no longer apply it")
    @DeleteMapping("/api/v1/corrections/{recipeId}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void withdrawCorrection(@PathVariable String recipeId) throws IOException {
        if (!ledger.withdraw(recipeId)) {
            throw Problems.notFound("No correction stands for the recipe " + recipeId + ".");
        }
    }

    private static void checkRecipeIds(Artifact corpus, List<Correction> corrections) throws IOException {
        Map<String, String> fieldsOfUnseen = new HashMap<>();
        for (int position = 0; position < corrections.size(); position++) {
            String field = "corrections[" + position + "].recipeId";
            if (fieldsOfUnseen.put(corrections.get(position).recipeId(), field) != null) {
                throw Problems.badField(field, "is corrected twice");
            }
        }
        for (String name : CorpusFiles.allRecipes(corpus.hashes().keySet())) {
            ParallelRows.map(corpus.file(name), Row.class, Row::id, (_, recipeId) -> fieldsOfUnseen.remove(recipeId));
        }
        if (!fieldsOfUnseen.isEmpty()) {
            throw Problems.badFields(fieldsOfUnseen.values().stream()
                    .map(field -> new FieldProblem(field, "is not a recipe of this corpus"))
                    .toList());
        }
    }
}
