package dev.tadka.train.worker;

import dev.tadka.contract.train.Cluster;
import dev.tadka.contract.train.TrainingSettings;
import dev.tadka.launch.Launcher;
import dev.tadka.launch.kubernetes.KubernetesAccess;
import dev.tadka.launch.kubernetes.Pods;
import dev.tadka.launch.ssh.Hosts;
import dev.tadka.launch.ssh.Ssh;
import dev.tadka.launch.ssh.SshLauncher;
import dev.tadka.platform.install.Install;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** The launcher that a training's settings ask for: this machine, hosts over SSH, or pods. */
@Component
class LauncherChoice implements AutoCloseable {

    private final Install install;
    private final Launcher local;
    private final Environment variables;
    private final KubernetesAccess clusters;

    LauncherChoice(Install install, Launcher local, Environment variables) {
        this.install = install;
        this.local = local;
        this.variables = variables;
        this.clusters = new KubernetesAccess(variables::getProperty);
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
            Pods pods = clusters.pods(
                    cluster,
                    cluster.nodes(),
                    Objects.requireNonNull(settings.image()),
                    settings.device() == TrainingSettings.Device.CPU ? 0 : settings.ranks(),
                    install.folders().artifactRoot(),
                    staging.orElse(null));
            shared.forEach(pods::requireOnVolume);
            return clusters.launcher(cluster.namespace(), pods);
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
        clusters.close();
    }
}
