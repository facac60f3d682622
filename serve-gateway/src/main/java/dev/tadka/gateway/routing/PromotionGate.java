package dev.tadka.gateway.routing;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.ArtifactUnavailable;
import dev.tadka.contract.eval.GateVerdict;
import dev.tadka.contract.eval.ReportSubject;
import dev.tadka.contract.eval.ReportSummary;
import dev.tadka.contract.gateway.Alias;
import dev.tadka.contract.gateway.Promotion;
import dev.tadka.contract.ids.AdapterId;
import dev.tadka.contract.ids.ReportId;
import dev.tadka.gateway.backend.ServedModel;
import dev.tadka.platform.web.Problems;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;

/** Decides whether a model may take an alias. */
@Component
class PromotionGate {
    private final ArtifactStore artifacts;

    PromotionGate(ArtifactStore artifacts) {
        this.artifacts = artifacts;
    }

    void requireFit(Alias alias, ServedModel model, Promotion promotion) {
        Optional<GateVerdict> verdict = Optional.ofNullable(promotion.evaluationId())
                .map(id -> reportOn(model, id))
                .flatMap(PromotionGate::verdictOf);
        if (alias == Alias.BASE) {
            if (model.tunedArtifact().isPresent()) {
                throw Problems.badField("modelId", "is a tuned model, and base takes only an untuned one");
            }
        } else if (promotion.override() == null && !verdict.equals(Optional.of(GateVerdict.PASS))) {
            throw Problems.conflict(verdict.map(gate -> "The evaluation's gate is " + gate.label() + ". ")
                            .orElse("")
                    + "tuned needs the evaluationId of a passing evaluation, or an override that gives the reason.");
        }
    }

    /** Newest first. A damaged report is left out, so that it cannot hide every model. */
    List<Artifact> readableReports() {
        return artifacts.folders().stream()
                .filter(folder -> folder.kind().equals(ArtifactKind.REPORT.toString()))
                .flatMap(folder -> readable(folder.id()).stream())
                .sorted(Comparator.comparing(Artifact::createdAt).reversed())
                .toList();
    }

    static boolean judges(Artifact report, ServedModel model) {
        String judged = understood(() -> report.parameters(ReportSubject.class).adapterId())
                .map(AdapterId::value)
                .orElse("");
        return model.tunedArtifact()
                .filter(id -> id.equals(judged) || report.manifest().parents().contains(id))
                .isPresent();
    }

    static Optional<GateVerdict> verdictOf(Artifact report) {
        return understood(() -> report.summary(ReportSummary.class).gate());
    }

    /** A report that this version cannot read, such as one with a later verdict, must not hide every model. */
    private static <T> Optional<T> understood(Supplier<@Nullable T> field) {
        try {
            return Optional.ofNullable(field.get());
        } catch (JacksonException unknown) {
            return Optional.empty();
        }
    }

    private Artifact reportOn(ServedModel model, ReportId evaluationId) {
        Artifact report = artifacts.require(evaluationId, "evaluationId");
        if (!judges(report, model)) {
            throw Problems.badField("evaluationId", "is the evaluation of another model");
        }
        return report;
    }

    private Optional<Artifact> readable(String id) {
        try {
            return artifacts.find(new ReportId(id));
        } catch (ArtifactUnavailable damaged) {
            return Optional.empty();
        }
    }
}
