package dev.tadka.launch.kubernetes;

import dev.tadka.launch.Launch;
import dev.tadka.launch.LaunchFailed;
import dev.tadka.launch.Launched;
import dev.tadka.launch.Launcher;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.batch.v1.Job;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/** Runs a command in each pod of an Indexed Job. The Job is the record, so any JVM with access to it finds the launch. */
public final class KubernetesLauncher implements Launcher {

    /** Tells every pod the DNS name of the first. */
    public static final String FIRST_NODE_VARIABLE = "TADKA_FIRST_NODE";

    private static final Duration LEFTOVER_GRACE = Duration.ofSeconds(2);

    private final KubernetesClient client;
    private final Pods pods;

    /** @param client works in the namespace in which to launch */
    public KubernetesLauncher(KubernetesClient client, Pods pods) {
        this.client = client;
        this.pods = pods;
    }

    @Override
    public Launched start(Launch launch) {
        Optional<Launched> earlier = find(launch.name());
        if (earlier.filter(Launched::isAlive).isPresent()) {
            throw new LaunchFailed(launch.name() + " is already running");
        }
        earlier.ifPresent(ended -> ended.remove(LEFTOVER_GRACE));
        return asking(client, "start " + launch.name(), () -> create(new Manifests(launch, pods)));
    }

    /** The API server judges the Job without storing it. */
    @Override
    public void check(Launch launch) {
        var _ = asking(client, "start " + launch.name(), () -> {
            requireClaim();
            return client.resource(new Manifests(launch, pods).job()).dryRun().create();
        });
    }

    @Override
    public Optional<Launched> find(String name) {
        return asking(
                client,
                "find " + name,
                () -> Optional.ofNullable(client.batch()
                                .v1()
                                .jobs()
                                .withName(Manifests.objectName(name))
                                .get())
                        .map(job -> new LaunchedJob(client, job)));
    }

    @Override
    public List<Launched> list() {
        return list(client);
    }

    static List<Launched> list(KubernetesClient client) {
        return asking(
                client,
                "list jobs",
                () -> client.batch().v1().jobs().withLabels(Manifests.MANAGED).list().getItems().stream()
                        .filter(job -> job.getMetadata().getAnnotations().containsKey(Manifests.NAME))
                        .<Launched>map(job -> new LaunchedJob(client, job))
                        .sorted(Comparator.comparing(Launched::startedAt))
                        .toList());
    }

    /** Without it the pods would wait for ever, and say so only in their events. */
    private void requireClaim() {
        if (client.persistentVolumeClaims().withName(pods.volumeClaim()).get() == null) {
            throw new LaunchFailed(
                    "The namespace " + client.getNamespace() + " has no volume claim " + pods.volumeClaim() + ".");
        }
    }

    private Launched create(Manifests manifests) {
        requireClaim();
        // What the pods need comes before the Job, so that a crash halfway never leaves a Job that cannot run.
        List<HasMetadata> parts = new ArrayList<>();
        Job job;
        try {
            for (HasMetadata part : List.of(manifests.secret(), manifests.service())) {
                client.resource(part).delete();
                parts.add(client.resource(part).create());
            }
            job = client.resource(manifests.job()).create();
        } catch (KubernetesClientException refused) {
            parts.forEach(part -> client.resource(part).delete());
            throw refused;
        }
        for (HasMetadata part : parts) {
            // An update of what was just made, since an edit would need the right to read every Secret.
            part.addOwnerReference(job);
            client.resource(part).update();
        }
        return new LaunchedJob(client, job);
    }

    /** A cancelled job cleans up from an interrupted thread, in which the client would refuse to wait for an answer. */
    static <T> T asking(KubernetesClient client, String purpose, Supplier<T> request) {
        boolean interrupted = Thread.interrupted();
        try {
            return request.get();
        } catch (KubernetesClientException e) {
            Object reason =
                    e.getStatus() != null ? e.getStatus().getMessage() : Objects.requireNonNullElse(e.getCause(), e);
            throw new LaunchFailed(
                    "Kubernetes at " + client.getMasterUrl() + " could not " + purpose + ": " + reason, e);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
