package dev.tadka.train.training;

import dev.tadka.contract.jobs.Job;
import dev.tadka.contract.jobs.Rehearsal;
import dev.tadka.contract.train.Student;
import dev.tadka.contract.train.TrainingPreparation;
import dev.tadka.contract.train.TrainingSettings;
import dev.tadka.platform.install.Install;
import dev.tadka.platform.jobs.Accepted;
import dev.tadka.platform.jobs.Jobs;
import dev.tadka.platform.web.Problems;
import dev.tadka.train.worker.TrainingNodes;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.validation.Valid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/trainings")
class PreparationRoutes {

    private final Jobs jobs;
    private final Install install;
    private final TrainingNodes nodes;

    PreparationRoutes(Jobs jobs, Install install, TrainingNodes nodes) {
        this.jobs = jobs;
        this.install = install;
        this.nodes = nodes;
    }

    @Operation(summary = "Check that the machines which these settings name have what they need")
    @PostMapping("/check")
    TrainingSettings checkMachines(@Valid @RequestBody TrainingSettings settings)
            throws IOException, InterruptedException {
        Optional<String> obstacle = nodes.obstacleTo(settings, existingCheckpointFolder(settings));
        if (obstacle.isPresent()) {
            throw Problems.badField("body", obstacle.get());
        }
        return settings;
    }

    @Operation(
            summary =
                    "Take two steps, save and restore on those machines, with a tiny random model of the student's family")
    @PostMapping("/rehearsals")
    ResponseEntity<Job<Rehearsal>> rehearse(
            @Valid @RequestBody TrainingPreparation training,
            @RequestHeader(name = Jobs.IDEMPOTENCY_KEY, required = false) @Nullable String idempotencyKey) {
        return Accepted.job(jobs.submit(RehearsalJob.KIND, training, idempotencyKey), Rehearsal.class);
    }

    @Operation(summary = "Download the student to each of those machines")
    @PostMapping("/downloads")
    ResponseEntity<Job<Student>> download(
            @Valid @RequestBody TrainingPreparation training,
            @RequestHeader(name = Jobs.IDEMPOTENCY_KEY, required = false) @Nullable String idempotencyKey) {
        return Accepted.job(jobs.submit(DownloadJob.KIND, training, idempotencyKey), Student.class);
    }

    /** A training makes what is missing, so the nearest folder that exists is the one that matters. */
    private Path existingCheckpointFolder(TrainingSettings settings) {
        Path root = CheckpointRoot.of(settings, install);
        Path existing = Stream.iterate(root, Objects::nonNull, Path::getParent)
                .filter(Files::exists)
                .findFirst()
                .orElseThrow();
        if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
            throw Problems.badField(
                    "checkpoints.folder", "cannot be made, since this user cannot write to " + existing);
        }
        if (settings.runsElsewhere() && existing.getNameCount() < root.getNameCount() - 1) {
            throw Problems.badField(
                    "checkpoints.folder",
                    "lies in " + root.getParent() + ", which does not exist. Mount or make it on every node");
        }
        return existing;
    }
}
