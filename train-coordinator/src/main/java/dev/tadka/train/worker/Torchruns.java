package dev.tadka.train.worker;

import static java.util.Objects.requireNonNull;

import dev.tadka.contract.json.StoredJson;
import dev.tadka.contract.train.TrainingSettings;
import dev.tadka.launch.Launch;
import dev.tadka.launch.Launcher;
import dev.tadka.platform.install.Install;
import dev.tadka.platform.jobs.JobContext;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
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
        Map<String, String> environment = new HashMap<>(Map.of("TOKENIZERS_PARALLELISM", "false"));
        if (settings.runsElsewhere()) {
            workerCommands.copyWorker(job, folder);
            environment.putAll(environmentElsewhere(settings, folder));
        }
        Launcher launcher = launchers.of(
                settings,
                List.of(folder, Path.of(plan.datasetFolder()), Path.of(plan.checkpointFolder())),
                List.of(withWhatItLinksTo(Path.of(plan.modelFolder()))));
        Launch launch = new Launch(name(job), command(settings, folder), environment, folder, logFile(job));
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

    private List<String> command(TrainingSettings settings, Path folder) {
        boolean inContainer = settings.image() != null;
        List<String> command = new ArrayList<>(List.of(
                Objects.requireNonNullElse(settings.python(), inContainer ? "python3" : install.python()),
                "-m",
                "tadka_worker.nodes",
                "--nodes=" + settings.nodes(),
                "--ranks=" + settings.ranks(),
                "--rdma=" + settings.network().rdma().name().toLowerCase(Locale.ROOT)));
        if (settings.network().interfaceName() != null) {
            command.add("--interface=" + settings.network().interfaceName());
        }
        if (inContainer) {
            command.add("--install");
        }
        if (!settings.runsElsewhere()) {
            // Unlike Python, the JVM knows of a container's share of the processors.
            command.add("--cores=" + Runtime.getRuntime().availableProcessors());
        }
        command.addAll(List.of(
                folder.toString(),
                "tadka_worker.training",
                folder.resolve("plan.json").toString()));
        return command;
    }

    /** A node elsewhere inherits nothing from this process, so the operator's tuning and Hub access are passed on. */
    private static Map<String, String> environmentElsewhere(TrainingSettings settings, Path folder) {
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.keySet().removeIf(name -> !name.matches("(NCCL|TORCH_NCCL|PYTORCH)_\\w+|HF_TOKEN|HF_ENDPOINT"));
        environment.put("PYTHONPATH", folder.toString());
        if (settings.kubernetes() != null) {
            // The pods' user has no entry in the image, and so no home and no name.
            environment.putAll(Map.of("HOME", "/tmp", "USER", "tadka"));
        }
        return environment;
    }

    /** In the Hub's cache, the files of {@code MODEL/snapshots/REVISION} are links into {@code MODEL/blobs}. */
    private static Path withWhatItLinksTo(Path modelFolder) {
        Path parent = modelFolder.resolveSibling("");
        return parent.endsWith("snapshots") ? parent.resolveSibling("") : modelFolder;
    }

    private static String name(JobContext job) {
        return "training-" + job.id() + "-torchrun";
    }
}
