package dev.tadka.gateway.routing;

import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.Manifest;
import dev.tadka.gateway.backend.ServedModel;
import dev.tadka.platform.web.Problems;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Decides whether a model may take an alias. */
@Component
class Gate {
    private final ArtifactStore artifacts;

    Gate(ArtifactStore artifacts) {
        this.artifacts = artifacts;
    }

    void requireFit(Alias alias, ServedModel model, Promotion promotion) {
        String evaluationId = promotion.evaluationId();
        Optional<String> verdict = Optional.ofNullable(evaluationId).map(id -> verdictOn(model, id));
        if (alias == Alias.BASE) {
            if (model.tunedArtifact().isPresent()) {
                throw Problems.badField("modelId", "is a tuned model, and base takes only an untuned one");
            }
        } else if (promotion.override() == null && !verdict.orElse("").equals("pass")) {
            throw Problems.conflict(verdict.map(gate -> "The evaluation's gate is " + gate + ". ")
                            .orElse("")
                    + "tuned needs the evaluationId of a passing evaluation, or an override that gives the reason.");
        }
    }

    private String verdictOn(ServedModel model, String evaluationId) {
        Manifest report =
                artifacts.require(ArtifactKind.REPORT, evaluationId, "evaluationId").manifest();
        String judged = report.parameters().path("adapterId").asString("");
        if (model.tunedArtifact()
                .filter(id -> id.equals(judged) || report.parents().contains(id))
                .isEmpty()) {
            throw Problems.badField("evaluationId", "is the evaluation of another model");
        }
        return report.summary().path("gate").asString("unknown");
    }
}
