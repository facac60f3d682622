package dev.tadka.train.training;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.http.Page;
import dev.tadka.contract.jobs.Job;
import dev.tadka.contract.train.CheckpointView;
import dev.tadka.contract.train.TrainingRequest;
import dev.tadka.contract.train.TrainingResult;
import dev.tadka.contract.train.TrainingSettings;
import dev.tadka.platform.jobs.Accepted;
import dev.tadka.platform.jobs.Jobs;
import dev.tadka.platform.web.Paging;
import dev.tadka.platform.web.Problems;
import dev.tadka.train.checkpoint.Checkpoint;
import dev.tadka.train.checkpoint.CheckpointFolder;
import dev.tadka.train.checkpoint.SaveReport;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.validation.Valid;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/trainings")
class TrainingRoutes {

    private final Jobs jobs;
    private final ArtifactStore artifacts;
    private final Trainings trainings;
    private final FinishedTrainings finished;

    TrainingRoutes(Jobs jobs, ArtifactStore artifacts, Trainings trainings, FinishedTrainings finished) {
        this.jobs = jobs;
        this.artifacts = artifacts;
        this.trainings = trainings;
        this.finished = finished;
    }

    @Operation(
            summary = "Train a student on a dataset",
            description = "A training that was finished before is reused, and one that was stopped is carried on.")
    @PostMapping
    ResponseEntity<Job<TrainingResult>> train(
            @Valid @RequestBody TrainingRequest request,
            @RequestHeader(name = Jobs.IDEMPOTENCY_KEY, required = false) @Nullable String idempotencyKey) {
        TrainingInputs.requireDataset(request, artifacts);
        return Accepted.job(jobs.submit(TrainingJob.KIND, request, idempotencyKey), TrainingResult.class);
    }

    @Operation(summary = "Give the result of a training that is already finished, or a 404; starts nothing")
    @PostMapping("/lookup")
    TrainingResult lookUp(@Valid @RequestBody TrainingRequest request) throws IOException, InterruptedException {
        Artifact dataset = TrainingInputs.requireDataset(request, artifacts);
        return finished.find(request, dataset)
                .orElseThrow(() -> Problems.notFound("This training has not been finished."));
    }

    @Operation(summary = "Check training settings, and fill in their defaults")
    @PostMapping("/settings")
    TrainingSettings checkSettings(@Valid @RequestBody TrainingSettings settings) {
        return settings;
    }

    @Operation(
            summary = "List a training's committed checkpoints, newest first",
            description = "The id is that of the job, or of the adapter or model that it made.")
    @GetMapping("/{id}/checkpoints")
    Page<CheckpointView> checkpoints(@PathVariable String id, @Valid @ParameterObject Paging paging)
            throws IOException {
        Optional<CheckpointFolder> folder = trainings.requireByJobOrArtifact(id);
        List<Checkpoint> committed = folder.isPresent() ? folder.get().committed() : List.of();
        Optional<Checkpoint> best = Checkpoint.best(committed);
        return paging.slice(committed.reversed().stream()
                .map(checkpoint -> view(checkpoint, best.equals(Optional.of(checkpoint))))
                .toList());
    }

    private static CheckpointView view(Checkpoint checkpoint, boolean best) {
        SaveReport receipt = checkpoint.receipt();
        return new CheckpointView(
                receipt.step(),
                checkpoint.folder().toString(),
                receipt.ranks(),
                receipt.bytes(),
                receipt.writeSeconds(),
                receipt.heldOutLoss(),
                best,
                checkpoint.committedAt(),
                receipt.files().stream()
                        .map(file -> new CheckpointView.CheckpointFile(file.name(), file.bytes(), file.sha256()))
                        .toList());
    }
}
