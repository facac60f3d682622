package dev.tadka.train.worker;

import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.contract.train.Cluster;
import dev.tadka.contract.train.TrainingSettings;
import dev.tadka.launch.Launcher;
import dev.tadka.launch.kubernetes.KubernetesLauncher;
import dev.tadka.launch.kubernetes.Pods;
import dev.tadka.launch.ssh.Hosts;
import dev.tadka.launch.ssh.Ssh;
import dev.tadka.launch.ssh.SshLauncher;
import dev.tadka.platform.install.Install;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** The launcher that a training's settings ask for: this machine, hosts over SSH, or pods. */
@Component
class LauncherChoice implements AutoCloseable {

    private final Install install;
    private final Launcher local;
    private final Environment variables;
    private final Map<Optional<String>, KubernetesClient> clientsByNamespace = new ConcurrentHashMap<>();

    LauncherChoice(Install install, Launcher local, Environment variables) {
        this.install = install;
        this.local = local;
        this.variables = variables;
    }

    /** For finding a launch. */
    Launcher of(TrainingSettings settings) {
        return of(settings, List.of(), List.of());
    }

    /**
     * For starting a launch.
     *
     * @param shared the folders that every node must have in common with the coordinator
     * @param wanted those that a node uses if it has them
     */
    Launcher of(TrainingSettings settings, List<Path> shared, List<Path> wanted) {
        Optional<Path> staging = Optional.ofNullable(settings.stagingFolder()).map(Path::of);
        Cluster cluster = settings.kubernetes();
        if (cluster != null) {
            Pods pods = pods(settings, cluster, staging.orElse(null));
            shared.forEach(folder -> requireOnVolume(folder, pods));
            return new KubernetesLauncher(client(cluster), pods);
        }
        if (settings.hosts().isEmpty()) {
            return local;
        }
        List<Path> required = Stream.concat(shared.stream(), staging.stream()).toList();
        return new SshLauncher(
                local,
                Ssh.configured(variables::getProperty),
                Hosts.named(settings.hosts(), settings.image()).withFolders(required, wanted));
    }

    @Override
    public void close() {
        clientsByNamespace.values().forEach(KubernetesClient::close);
    }

    private Pods pods(TrainingSettings settings, Cluster cluster, @Nullable Path staging) {
        Map<String, String> resources = new HashMap<>(cluster.resources());
        if (settings.device() != TrainingSettings.Device.CPU) {
            resources.putIfAbsent(cluster.gpuResource(), settings.ranks().toString());
        }
        if (cluster.rdmaResource() != null) {
            resources.putIfAbsent(cluster.rdmaResource(), "1");
        }
        return new Pods(
                cluster.nodes(),
                Objects.requireNonNull(settings.image()),
                resources,
                cluster.volumeClaim(),
                cluster.mountPath() == null
                        ? install.folders().artifactRoot()
                        : Path.of(cluster.mountPath()).normalize(),
                cluster.rdmaResource() != null,
                cluster.nodeSelector(),
                cluster.annotations(),
                staging);
    }

    private static void requireOnVolume(Path folder, Pods pods) {
        if (!folder.startsWith(pods.mountPath())) {
            throw new JobFailed("The pods would not see " + folder + ", since the volume claim is mounted at "
                    + pods.mountPath() + ". See settings.kubernetes.mountPath.");
        }
    }

    private KubernetesClient client(Cluster cluster) {
        return clientsByNamespace.computeIfAbsent(Optional.ofNullable(cluster.namespace()), namespace -> {
            String file = variables.getProperty("tadka.kubeconfig", "");
            Config config = file.isBlank()
                    ? Config.autoConfigure(null)
                    : Config.fromKubeconfig(Path.of(file).toFile());
            config.setNamespace(namespace.orElse(Objects.requireNonNullElse(config.getNamespace(), "default")));
            // By default a request is tried ten times, and a cancel would wait for them all.
            config.setRequestRetryBackoffLimit(3);
            return new KubernetesClientBuilder().withConfig(config).build();
        });
    }
}
