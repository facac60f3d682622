package dev.tadka.eval.evaluation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.eval.ListedReport;
import dev.tadka.contract.eval.ReportSubject;
import dev.tadka.contract.eval.ReportSummary;
import dev.tadka.contract.eval.ReportVerification;
import dev.tadka.contract.eval.ReportView;
import dev.tadka.contract.eval.ReportedRates;
import dev.tadka.contract.http.Page;
import dev.tadka.contract.ids.ReportId;
import dev.tadka.platform.web.Paging;
import dev.tadka.platform.web.Problems;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.validation.Valid;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import org.thymeleaf.ITemplateEngine;
import org.thymeleaf.context.Context;
import tools.jackson.core.JacksonException;

@RestController
@RequestMapping("/api/v1/evaluations")
class ReportRoutes {
    private static final int HISTORY = 12;

    private final ArtifactStore store;
    private final ITemplateEngine templates;

    ReportRoutes(ArtifactStore store, ITemplateEngine templates) {
        this.store = store;
        this.templates = templates;
    }

    @Operation(summary = "List reports, newest first")
    @GetMapping
    Page<ListedReport> listEvaluations(@Valid @ParameterObject Paging paging) {
        return paging.slice(store.list(ArtifactKind.REPORT).stream()
                .map(ReportRoutes::listed)
                .toList());
    }

    @Operation(summary = "Read a report")
    @GetMapping("/{id}")
    ReportView evaluation(@PathVariable String id) throws IOException {
        Artifact artifact = store.require(ArtifactKind.REPORT, id);
        List<String> damaged = artifact.damagedFiles();
        if (damaged.contains(Reports.REPORT)) {
            throw Problems.conflict("The file report.json of this report no longer matches its manifest.");
        }
        ReportSummary summary = artifact.summary(ReportSummary.class);
        return new ReportView(
                new ReportId(id),
                artifact.createdAt(),
                artifact.parameters(ReportSubject.class),
                summary.judge(),
                summary.gateRule(),
                Reports.read(artifact));
    }

    @Operation(summary = "Read a report as one page that needs no other file")
    @GetMapping("/{id}/page")
    ResponseEntity<String> page(@PathVariable String id) throws IOException {
        ReportView evaluation = evaluation(id);
        var context = new Context(
                Locale.ENGLISH,
                Map.of(
                        "id",
                        id,
                        "set",
                        evaluation.subject().setId(),
                        "judge",
                        requireNonNullElse(evaluation.judge(), ""),
                        "report",
                        evaluation.report(),
                        "history",
                        history(id)));
        return ResponseEntity.ok()
                .contentType(new MediaType(MediaType.TEXT_HTML, UTF_8))
                .header("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'")
                .body(templates.process("report", context));
    }

    @Operation(summary = "List the rates of this report and of the eleven before it, oldest first")
    @GetMapping("/{id}/history")
    List<ReportedRates> history(@PathVariable String id) {
        store.require(ArtifactKind.REPORT, id);
        return store.list(ArtifactKind.REPORT).stream()
                .dropWhile(report -> !report.id().equals(id))
                .limit(HISTORY)
                .flatMap(report -> ratesOf(report).stream())
                .toList()
                .reversed();
    }

    /** A damaged report must not take the pages of later ones with it. */
    private static Optional<ReportedRates> ratesOf(Artifact artifact) {
        try {
            return Optional.of(ReportedRates.of(listed(artifact), Reports.read(artifact)));
        } catch (JacksonException damaged) {
            return Optional.empty();
        }
    }

    @Operation(summary = "Check the audit log and the grades against the hashes that name the report")
    @GetMapping("/{id}/verification")
    ReportVerification verify(@PathVariable String id) throws IOException {
        List<String> damaged = store.require(ArtifactKind.REPORT, id).damagedFiles();
        return new ReportVerification(damaged.isEmpty(), damaged);
    }

    private static ListedReport listed(Artifact artifact) {
        ReportSummary summary = artifact.summary(ReportSummary.class);
        return new ListedReport(
                new ReportId(artifact.id()),
                artifact.createdAt(),
                artifact.parameters(ReportSubject.class),
                summary.gate(),
                summary.headline());
    }
}
