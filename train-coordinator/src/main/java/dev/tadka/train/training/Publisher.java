package dev.tadka.train.training;

import static java.util.Objects.requireNonNull;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.Draft;
import dev.tadka.contract.jobs.PhaseNames;
import dev.tadka.contract.train.TrainingSettings;
import dev.tadka.contract.train.TrainingSummary;
import dev.tadka.platform.install.Install;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.train.checkpoint.Checkpoint;
import dev.tadka.train.checkpoint.Receipt;
import dev.tadka.train.worker.Errands;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.stereotype.Component;
import org.springframework.util.FileSystemUtils;

/** Turns the last checkpoint into an artifact. */
@Component
class Publisher {

    private final ArtifactStore artifacts;
    private final Errands errands;
    private final Install install;

    Publisher(ArtifactStore artifacts, Errands errands, Install install) {
        this.artifacts = artifacts;
        this.errands = errands;
        this.install = install;
    }

    Artifact publish(JobContext job, Lesson lesson, Checkpoint last) throws IOException, InterruptedException {
        job.say("Exporting the " + lesson.artifactKind());
        Receipt receipt = last.receipt();
        // The held-out loss is always measured at the last step.
        var outcome =
                new TrainingSummary(receipt.step(), receipt.heldOutLossBefore(), requireNonNull(receipt.heldOutLoss()));
        Path staged = stagingFolder(job, lesson.settings());
        discardStaged(job, lesson.settings());
        try (var _ = job.phase(PhaseNames.EXPORT);
                Draft draft = artifacts.draft(lesson.artifactKind())) {
            errands.export(job, last.folder(), lesson.base(), staged);
            try (DirectoryStream<Path> files = Files.newDirectoryStream(staged)) {
                for (Path file : files) {
                    Files.move(file, draft.file(file.getFileName().toString()));
                }
            }
            discardStaged(job, lesson.settings());
            Files.writeString(draft.file("README.md"), ModelCard.of(lesson, outcome));
            return draft.publish(lesson.provenance(outcome));
        }
    }

    void discardStaged(JobContext job, TrainingSettings settings) throws IOException {
        FileSystemUtils.deleteRecursively(stagingFolder(job, settings));
    }

    // The artifact root may be a parallel file system, which takes a plain copy better than a library's own writes.
    private Path stagingFolder(JobContext job, TrainingSettings settings) {
        String given = settings.stagingFolder();
        return (given == null ? install.folders().home().resolve("staging") : Path.of(given)).resolve("export-" + job.id());
    }
}
