package dev.tadka.gateway.shelf;

import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.Provenance;
import dev.tadka.contract.gateway.FeedbackExport;
import dev.tadka.contract.gateway.FeedbackFiles;
import dev.tadka.contract.gateway.KeptDish;
import dev.tadka.contract.http.Page;
import dev.tadka.contract.ids.FeedbackId;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.gateway.audit.AuditLog;
import dev.tadka.gateway.guard.GuardRules;
import dev.tadka.platform.web.Paging;
import dev.tadka.platform.web.Problems;
import jakarta.validation.Valid;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Lets the operator read what the cook thought of her recipes, and teach the next model from them. */
@RestController
@RequestMapping("/api/v1/feedback")
class FeedbackRoutes {
    private final DishStore dishes;
    private final ArtifactStore artifacts;
    private final Supplier<GuardRules> guardRules;
    private final AuditLog audit;

    FeedbackRoutes(DishStore dishes, ArtifactStore artifacts, Supplier<GuardRules> guardRules, AuditLog audit) {
        this.guardRules = guardRules;
        this.audit = audit;
        this.dishes = dishes;
        this.artifacts = artifacts;
    }

    @GetMapping
    Page<KeptDish> list(
            @RequestParam(required = false) @Nullable Boolean liked, @Valid @ParameterObject Paging paging) {
        return dishes.judged(liked, paging);
    }

    /** Publishes her thumbs and corrections and the guard's repairs, as an artifact that a dataset can import. */
    @PostMapping("/exports")
    @ResponseStatus(HttpStatus.CREATED)
    FeedbackExport export() throws IOException {
        var lessons = new Lessons(dishes.worthLearningFrom(), guardRules.get(), audit);
        int rows = lessons.rows().size();
        int pairs = lessons.pairs().size();
        int complaints = lessons.complaints().size();
        if (rows + complaints == 0) {
            throw Problems.conflict("No thumb, correction or repair has given anything to learn from yet.");
        }
        try (var draft = artifacts.draft(ArtifactKind.FEEDBACK)) {
            JsonLines.writeAll(draft.file(FeedbackFiles.ROWS), lessons.rows());
            JsonLines.writeAll(draft.file(FeedbackFiles.PAIRS), lessons.pairs());
            JsonLines.writeAll(draft.file(FeedbackFiles.COMPLAINTS), lessons.complaints());
            var provenance = new Provenance(
                    null, List.of(), Map.of(), Map.of("rows", rows, "pairs", pairs, "complaints", complaints));
            return new FeedbackExport(new FeedbackId(draft.publish(provenance).id()), rows, pairs, complaints);
        }
    }
}
