package dev.tadka.train.training;

import static java.util.Objects.requireNonNull;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactDraft;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.jobs.PhaseNames;
import dev.tadka.contract.train.TrainingSettings;
import dev.tadka.contract.train.TrainingSummary;
import dev.tadka.platform.install.Install;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.train.checkpoint.Checkpoint;
import dev.tadka.train.checkpoint.SaveReport;
import dev.tadka.train.worker.WorkerCommands;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.stereotype.Component;
import org.springframework.util.FileSystemUtils;

/** Turns a checkpoint into an artifact. */
@Component
class Publisher {

    private final ArtifactStore artifacts;
    private final WorkerCommands workerCommands;
    private final Install install;

    Publisher(ArtifactStore artifacts, WorkerCommands workerCommands, Install install) {
        this.artifacts = artifacts;
        this.workerCommands = workerCommands;
        this.install = install;
    }

    Artifact publish(JobContext job, ResolvedTraining resolved, Checkpoint checkpoint)
            throws IOException, InterruptedException {
        job.say("Exporting the " + resolved.artifactKind());
        SaveReport receipt = checkpoint.receipt();
        // The held-out loss is measured at the last step, and at every save where the best is kept.
        var outcome =
                new TrainingSummary(receipt.step(), receipt.heldOutLossBefore(), requireNonNull(receipt.heldOutLoss()));
        Path staged = stagingFolder(job, resolved.settings());
        discardStaged(job, resolved.settings());
        try (var _ = job.phase(PhaseNames.EXPORT);
                ArtifactDraft draft = artifacts.draft(resolved.artifactKind())) {
            workerCommands.export(job, checkpoint.folder(), resolved.base(), staged);
            try (DirectoryStream<Path> files = Files.newDirectoryStream(staged)) {
                for (Path file : files) {
                    Files.move(file, draft.file(file.getFileName().toString()));
                }
            }
            discardStaged(job, resolved.settings());
            Files.writeString(draft.file("README.md"), ModelCard.of(resolved, outcome));
            return draft.publish(resolved.provenance(outcome));
        }
    }

    void discardStaged(JobContext job, TrainingSettings settings) throws IOException {
        FileSystemUtils.deleteRecursively(stagingFolder(job, settings));
    }

    // The artifact root may be a parallel file system, which takes a plain copy better than a library's own writes.
    private Path stagingFolder(JobContext job, TrainingSettings settings) {
        String given = settings.stagingFolder();
        return (given == null ? install.folders().home().resolve("staging") : Path.of(given))
                .resolve("export-" + job.id());
    }
}
