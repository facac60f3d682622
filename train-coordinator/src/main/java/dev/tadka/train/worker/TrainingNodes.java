package dev.tadka.train.worker;

import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.contract.train.TrainingSettings;
import dev.tadka.launch.Launch;
import dev.tadka.launch.LaunchFailed;
import dev.tadka.launch.Launcher;
import dev.tadka.platform.install.Install;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.system.ShortProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Component;
import org.springframework.util.FileSystemUtils;

/** What a training's machines do before their ranks start. */
@Component
public class TrainingNodes {

    private static final String PREPARE = "tadka_worker.nodes.prepare";
    private static final Duration CHECK_LIMIT = Duration.ofMinutes(2);

    private final Install install;
    private final Launcher local;
    private final LauncherChoice launchers;
    private final WorkerCommands workerCommands;

    TrainingNodes(Install install, Launcher local, LauncherChoice launchers, WorkerCommands workerCommands) {
        this.install = install;
        this.local = local;
        this.launchers = launchers;
        this.workerCommands = workerCommands;
    }

    /**
     * Why the nodes are sure not to train, as far as that shows in seconds. It starts no container, since that may first
     * pull an image.
     *
     * @param checkpoints a folder that exists, on the file system of the checkpoints
     */
    public Optional<String> obstacleTo(TrainingSettings settings, Path checkpoints)
            throws IOException, InterruptedException {
        boolean needsGpu = settings.device() == TrainingSettings.Device.CUDA;
        if (!settings.runsElsewhere() && !needsGpu) {
            return Optional.empty();
        }
        String name = "check-" + UUID.randomUUID();
        Path folder = Files.createDirectories(install.folders().workRoot().resolve(name));
        try {
            Launcher nodes = launchers.of(settings, List.of(install.folders().artifactRoot(), checkpoints), List.of());
            Launch check = new NodeLaunch(install, settings, folder)
                    .of(name, PREPARE, List.of(needsGpu ? "check-gpu" : "check"), folder.resolve("log"));
            nodes.check(check);
            if (settings.image() != null) {
                return Optional.empty();
            }
            Optional<Failure> failure =
                    run(local, new Launch(name, workerCommands.packing(folder), Map.of(), folder, check.logFile()));
            return (failure.isPresent() ? failure : run(nodes, check)).map(Failure::message);
        } catch (LaunchFailed obstacle) {
            return Optional.of(String.valueOf(obstacle.getMessage()));
        } finally {
            FileSystemUtils.deleteRecursively(folder);
        }
    }

    /** Each host gets the libraries that its image lacks, and the student. Pods read this machine's copy. */
    public void download(JobContext job, BaseModel student, TrainingSettings settings)
            throws IOException, InterruptedException {
        if (settings.hosts().isEmpty() || student.model().startsWith("/")) {
            return;
        }
        end(job, settings);
        Path folder = Files.createDirectory(job.workFolder().resolve("download-" + UUID.randomUUID()));
        StoredJson.MAPPER.writeValue(folder.resolve(WorkerCommands.LOCATED), student);
        workerCommands.copyWorker(job, folder);
        Launch launch = new NodeLaunch(install, settings, folder)
                .of(name(job), PREPARE, List.of("download"), Torchruns.logFile(install, job));
        Optional<Failure> failure;
        try {
            Launcher hosts = launchers.of(
                    settings, List.of(folder), List.of(NodeLaunch.withWhatItLinksTo(Path.of(student.folder()))));
            failure = WorkerCommands.toItsEnd(hosts.start(launch), folder, ShortProgram.NO_LIMIT, job::say);
        } catch (LaunchFailed e) {
            failure = Optional.of(new Failure(String.valueOf(e.getMessage()), false));
        }
        if (failure.isPresent()) {
            job.checkCancelled();
            throw new JobFailed(failure.get().message());
        }
    }

    /** Ends the download that an attempt of the job left running. */
    public void end(JobContext job, TrainingSettings settings) {
        if (!settings.hosts().isEmpty()) {
            launchers.of(settings).find(name(job)).ifPresent(process -> process.remove(Torchrun.GRACE));
        }
    }

    private static Optional<Failure> run(Launcher launcher, Launch launch) throws IOException, InterruptedException {
        return WorkerCommands.toItsEnd(launcher.start(launch), launch.workingFolder(), CHECK_LIMIT, _ -> {});
    }

    private static String name(JobContext job) {
        return "training-" + job.id() + "-download";
    }
}
