package dev.tadka.train.worker;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tadka.contract.json.StoredJson;
import dev.tadka.contract.train.TrainingSettings;
import dev.tadka.launch.Launch;
import dev.tadka.launch.Launcher;
import dev.tadka.platform.install.Install;
import dev.tadka.platform.jobs.JobContext;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Starts a job's ranks. The launch is on record under the job's id, so a later attempt can find it. */
@Component
public class Torchruns {

    private static final String FOLDER_LABEL = "folder";

    private final Install install;
    private final LauncherChoice launchers;
    private final WorkerCommands workerCommands;

    Torchruns(Install install, LauncherChoice launchers, WorkerCommands workerCommands) {
        this.install = install;
        this.launchers = launchers;
        this.workerCommands = workerCommands;
    }

    /** Throws {@code LaunchFailed} if a node cannot be reached or used. */
    public Torchrun start(JobContext job, WorkerPlan plan) throws IOException, InterruptedException {
        TrainingSettings settings = plan.settings();
        // Not a temporary folder, which only its owner could enter.
        Path folder = Files.createDirectory(job.workFolder().resolve("torchrun-" + UUID.randomUUID()));
        StoredJson.MAPPER.writeValue(folder.resolve("plan.json"), plan);
        if (settings.runsElsewhere()) {
            workerCommands.copyWorker(job, folder);
        }
        Launcher launcher = launchers.of(
                settings,
                List.of(
                        folder,
                        Path.of(requireNonNullElse(plan.miniatureFolder(), plan.datasetFolder())),
                        Path.of(plan.checkpointFolder())),
                Stream.concat(
                                Stream.of(NodeLaunch.withWhatItLinksTo(Path.of(plan.modelFolder()))),
                                Stream.ofNullable(plan.startFolder()).map(Path::of))
                        .toList());
        Launch launch = new NodeLaunch(install, settings, folder)
                .of(
                        name(job),
                        "tadka_worker.nodes",
                        List.of(
                                "tadka_worker.training",
                                folder.resolve("plan.json").toString()),
                        logFile(job));
        return new Torchrun(launcher.start(launch.withLabels(Map.of(FOLDER_LABEL, folder.toString()))), folder);
    }

    /** The torchrun that an earlier attempt of this job left, running or ended. */
    public Optional<Torchrun> adopt(JobContext job, TrainingSettings settings) {
        return launchers
                .of(settings)
                .find(name(job))
                .map(process -> new Torchrun(
                        process, Path.of(requireNonNull(process.labels().get(FOLDER_LABEL)))));
    }

    public Path logFile(JobContext job) {
        return logFile(install, job);
    }

    /** One log for all of a job's processes. Unlike its work folder, it outlasts the job. */
    static Path logFile(Install install, JobContext job) {
        return install.folders().logs().resolve("training-" + job.id() + ".log");
    }

    private static String name(JobContext job) {
        return "training-" + job.id() + "-torchrun";
    }
}
