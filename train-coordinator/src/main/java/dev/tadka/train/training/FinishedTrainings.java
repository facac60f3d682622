package dev.tadka.train.training;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.train.TrainingRequest;
import dev.tadka.contract.train.TrainingResult;
import dev.tadka.train.worker.WorkerCommands;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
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
        return TrainingInputs.alike(resolved.dataset(), resolved.settings(), artifacts).stream()
                .flatMap(dataset ->
                        artifacts
                                .findByInputKey(
                                        resolved.artifactKind(),
                                        resolved.on(dataset).key())
                                .stream())
                .findFirst()
                .map(TrainingResult::reusing);
    }

    /** Downloads nothing. The student's revision takes a process to learn, so that is the last thing asked. */
    Optional<TrainingResult> find(TrainingRequest request, Artifact dataset) throws IOException, InterruptedException {
        List<String> alike = TrainingInputs.alike(dataset, request.settings(), artifacts).stream()
                .map(Artifact::id)
                .toList();
        boolean everTrainedOn = artifacts.list(request.settings().method().artifactKind()).stream()
                .anyMatch(made -> !Collections.disjoint(made.manifest().parents(), alike));
        if (!everTrainedOn) {
            return Optional.empty();
        }
        return workerCommands
                .findOnThisMachine(request.student())
                .flatMap(base -> find(ResolvedTraining.of(request, base, artifacts)));
    }
}
