package dev.tadka.launch.kubernetes;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.contract.train.Cluster;
import dev.tadka.launch.LaunchFailed;
import dev.tadka.launch.Launched;
import dev.tadka.launch.Launcher;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** This install's way to its cluster. Nothing is loaded or connected until a launcher is asked for. */
public final class KubernetesAccess implements AutoCloseable {

    private final Function<String, @Nullable String> settings;
    private final Map<Optional<String>, KubernetesClient> clientsByNamespace = new ConcurrentHashMap<>();

    public KubernetesAccess(Function<String, @Nullable String> settings) {
        this.settings = settings;
    }

    /** Whether the install has a shared volume of its own, as it does when it runs in the cluster. */
    public boolean hasVolume() {
        return setting("tadka.volume-claim").isPresent();
    }

    /**
     * The pods that a {@code kubernetes} section asks for.
     *
     * @param gpus of each pod
     * @param artifactRoot where the volume is mounted, unless the section or the install says otherwise
     */
    public Pods pods(
            Cluster section, int count, String image, int gpus, Path artifactRoot, @Nullable Path scratchFolder) {
        String volumeClaim = Optional.ofNullable(section.volumeClaim())
                .or(() -> setting("tadka.volume-claim"))
                .orElseThrow(() -> new LaunchFailed(
                        "Name the shared volume in kubernetes.volumeClaim, or set TADKA_VOLUME_CLAIM."));
        Path mountPath = Optional.ofNullable(section.mountPath())
                .or(() -> setting("tadka.volume-path"))
                .map(Path::of)
                .orElse(artifactRoot)
                .normalize();
        return new Pods(
                count,
                image,
                section.limits(gpus),
                volumeClaim,
                mountPath,
                section.nodeSelector(),
                section.annotations(),
                section.pod(),
                scratchFolder);
    }

    /** @param namespace null for that of this pod or context */
    public Launcher launcher(@Nullable String namespace, Pods pods) {
        return new KubernetesLauncher(client(namespace), pods);
    }

    /** Every launch in the install's own namespace, whichever pods it has. */
    public List<Launched> launches() {
        return KubernetesLauncher.list(client(null));
    }

    @Override
    public void close() {
        clientsByNamespace.values().forEach(KubernetesClient::close);
    }

    private KubernetesClient client(@Nullable String named) {
        return clientsByNamespace.computeIfAbsent(Optional.ofNullable(named), namespace -> {
            Config config = setting("tadka.kubeconfig")
                    .map(file -> Config.fromKubeconfig(Path.of(file).toFile()))
                    .orElseGet(() -> Config.autoConfigure(null));
            config.setNamespace(namespace.orElse(requireNonNullElse(config.getNamespace(), "default")));
            // By default a request is tried ten times, and a cancel would wait for them all.
            config.setRequestRetryBackoffLimit(3);
            return new KubernetesClientBuilder().withConfig(config).build();
        });
    }

    private Optional<String> setting(String name) {
        return Optional.ofNullable(settings.apply(name)).filter(value -> !value.isBlank());
    }
}
