package dev.tadka.console.service;

import dev.tadka.contract.artifacts.ArtifactId;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.train.TunedParameters;
import dev.tadka.engines.supervisor.ModelChoice;
import org.springframework.stereotype.Component;

/** Finds the exact student that serves a tuned model. */
@Component
public class TrainedStudents {
    private final ArtifactStore artifacts;

    TrainedStudents(ArtifactStore artifacts) {
        this.artifacts = artifacts;
    }

    /** A pipeline may name a branch, which has moved on since. */
    public ModelChoice of(ModelChoice named, ArtifactId tuned) {
        return artifacts
                .find(tuned)
                .map(adapter -> adapter.parameters(TunedParameters.class).baseRevision())
                .map(named::pinnedTo)
                .orElse(named)
                .serving(tuned);
    }
}
