package dev.tadka.train.training;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.train.TrainingRequest;
import dev.tadka.contract.train.TrainingResult;
import dev.tadka.train.worker.WorkerCommands;
import java.io.IOException;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Finds what a request would make, if that is already made. */
@Component
class FinishedTrainings {

    private final ArtifactStore artifacts;
    private final WorkerCommands workerCommands;

    FinishedTrainings(ArtifactStore artifacts, WorkerCommands workerCommands) {
        this.artifacts = artifacts;
        this.workerCommands = workerCommands;
    }

    Optional<TrainingResult> find(ResolvedTraining resolved) {
        return artifacts.findByInputKey(resolved.artifactKind(), resolved.key()).map(TrainingResult::reusing);
    }

    /** Downloads nothing. The student's revision takes a process to learn, so that is the last thing asked. */
    Optional<TrainingResult> find(TrainingRequest request, Artifact dataset) throws IOException, InterruptedException {
        boolean everTrainedOn = artifacts.list(request.settings().method().artifactKind()).stream()
                .anyMatch(made -> made.manifest().parents().contains(dataset.id()));
        if (!everTrainedOn) {
            return Optional.empty();
        }
        return workerCommands
                .findOnThisMachine(request.student())
                .flatMap(base -> find(new ResolvedTraining(dataset, base, request.settings())));
    }
}
