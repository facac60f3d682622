package dev.tadka.train.training;

import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.contract.train.TrainingSettings;
import dev.tadka.platform.install.Install;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.system.DurableFiles;
import dev.tadka.train.checkpoint.LustreStriping;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The folder in which each training has its checkpoint folder. */
final class CheckpointRoot {

    private CheckpointRoot() {}

    static Path of(TrainingSettings settings, Install install) {
        String given = settings.checkpoints().folder();
        return given == null
                ? install.folders().artifactRoot().resolve("checkpoints")
                : Path.of(given).normalize();
    }

    /** Makes one training's folder, and on Lustre stripes it. */
    static void prepare(Path folder, TrainingSettings settings, JobContext job) throws InterruptedException {
        try {
            Files.createDirectories(folder);
            DurableFiles.sync(folder.resolveSibling(""));
        } catch (IOException e) {
            throw new JobFailed(
                    "The checkpoint folder " + folder + " cannot be made. See settings.checkpoints.folder. " + e, e);
        }
        if (LustreStriping.holds(folder)) {
            stripe(
                    folder,
                    settings.nodes() * settings.ranks() * settings.checkpoints().writerThreads(),
                    job);
        }
    }

    private static void stripe(Path folder, int files, JobContext job) throws InterruptedException {
        try {
            LustreStriping.Layout layout = new LustreStriping("lfs").stripe(folder, files);
            DurableFiles.replace(folder.resolve("layout.json"), StoredJson.MAPPER.writeValueAsString(layout));
            job.event("layout", layout);
        } catch (IOException e) {
            job.say("The checkpoint folder keeps Lustre's default striping: " + e.getMessage());
        }
    }
}
