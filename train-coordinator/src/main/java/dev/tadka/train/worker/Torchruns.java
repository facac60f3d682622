package dev.tadka.train.worker;

import static java.util.Objects.requireNonNull;

import dev.tadka.launch.Launch;
import dev.tadka.launch.Launcher;
import dev.tadka.platform.install.Install;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.platform.storage.StoredJson;
import java.io.IOException;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Starts a job's ranks. The launch is on record under the job's id, so a later attempt can find it. */
@Component
public class Torchruns {

    private static final String FOLDER_LABEL = "folder";

    private final Install install;
    private final Launcher launcher;

    Torchruns(Install install, Launcher launcher) {
        this.install = install;
        this.launcher = launcher;
    }

    public Torchrun start(JobContext job, Plan plan) throws IOException {
        Path folder = Files.createTempDirectory(job.workFolder(), "torchrun-");
        Path planFile = folder.resolve("plan.json");
        StoredJson.MAPPER.writeValue(planFile, plan);
        int ranks = plan.settings().ranks();
        List<String> command = List.of(
                install.python(),
                "-m",
                "torch.distributed.run",
                "--nnodes=1",
                "--nproc-per-node=" + ranks,
                "--max-restarts=0", // Only the coordinator knows which checkpoint is sound.
                "--local-addr=127.0.0.1",
                // Through a file, because PyTorch's TCP store listens on every interface, and asks for no password.
                "--rdzv-backend=c10d",
                "--rdzv-conf=store_type=file",
                "--rdzv-endpoint=" + folder.resolve("agent.store"),
                "--log-dir=" + folder,
                "-m",
                "tadka_worker.training",
                planFile.toString());
        Launch launch = new Launch(name(job), command, environmentOf(ranks), folder, logFile(job));
        return new Torchrun(launcher.start(launch.withLabels(Map.of(FOLDER_LABEL, folder.toString()))), folder);
    }

    /** The torchrun that an earlier attempt of this job left, running or ended. */
    public Optional<Torchrun> adopt(JobContext job) {
        return launcher.find(name(job))
                .map(process -> new Torchrun(
                        process, Path.of(requireNonNull(process.labels().get(FOLDER_LABEL)))));
    }

    public Path logFile(JobContext job) {
        return logFile(install, job);
    }

    /** One log for all of a job's processes. Unlike its work folder, it outlasts the job. */
    static Path logFile(Install install, JobContext job) {
        return install.logs().resolve("training-" + job.id() + ".log");
    }

    private static Map<String, String> environmentOf(int ranks) throws IOException {
        String loopback = NetworkInterface.getByInetAddress(InetAddress.getLoopbackAddress())
                .getName();
        Map<String, String> environment = new HashMap<>();
        // torchrun would give each of several ranks one thread, however many cores there are.
        environment.put(
                "OMP_NUM_THREADS",
                String.valueOf(Math.max(1, Runtime.getRuntime().availableProcessors() / ranks)));
        environment.put("GLOO_SOCKET_IFNAME", loopback);
        environment.put("NCCL_SOCKET_IFNAME", loopback);
        environment.keySet().removeAll(System.getenv().keySet()); // The operator's own choice stands.
        environment.put("TORCH_DISABLE_SHARE_RDZV_TCP_STORE", "1");
        environment.put("HF_HUB_OFFLINE", "1");
        environment.put("TOKENIZERS_PARALLELISM", "false");
        return environment;
    }

    private static String name(JobContext job) {
        return "training-" + job.id() + "-torchrun";
    }
}
