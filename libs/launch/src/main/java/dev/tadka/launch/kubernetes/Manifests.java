package dev.tadka.launch.kubernetes;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.security.auth.module.UnixSystem;
import dev.tadka.launch.BashFiles;
import dev.tadka.launch.ImageEntrypoint;
import dev.tadka.launch.Launch;
import dev.tadka.launch.LaunchFailed;
import dev.tadka.launch.Launcher;
import io.fabric8.kubernetes.api.model.Container;
import io.fabric8.kubernetes.api.model.ContainerBuilder;
import io.fabric8.kubernetes.api.model.ObjectMeta;
import io.fabric8.kubernetes.api.model.ObjectMetaBuilder;
import io.fabric8.kubernetes.api.model.PodSpec;
import io.fabric8.kubernetes.api.model.PodSpecBuilder;
import io.fabric8.kubernetes.api.model.Quantity;
import io.fabric8.kubernetes.api.model.Secret;
import io.fabric8.kubernetes.api.model.SecretBuilder;
import io.fabric8.kubernetes.api.model.Service;
import io.fabric8.kubernetes.api.model.ServiceBuilder;
import io.fabric8.kubernetes.api.model.batch.v1.Job;
import io.fabric8.kubernetes.api.model.batch.v1.JobBuilder;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** The three objects of a launch: a Job, a headless Service that names its pods, and a Secret with its environment. */
record Manifests(Launch launch, Pods pods) {

    static final Map<String, String> MANAGED = Map.of("app.kubernetes.io/managed-by", "tadka");
    static final String NAME = "tadka.dev/name";
    static final String LOG_FILE = "tadka.dev/log-file";
    static final String LABEL = "label.tadka.dev/";
    static final String INDEX = "batch.kubernetes.io/job-completion-index";

    private static final String LAUNCH = "tadka.dev/launch";

    // A pod's host name is this, a dash and its index, in at most 63 characters.
    private static final int READABLE_LENGTH = 40;

    private static final String BESIDE_A_SAMPLER = BashFiles.SAMPLER + """
            launch=$0-$TADKA_NODE
            rm -f "$launch.reading"
            { sample "$launch" | keep_latest "$launch.reading"; } </dev/null &
            TADKA_LAUNCH_ID=$launch exec "$@"
            """;

    /** A plain name stays readable, since it is its Service's address. A hash keeps longer and freer ones apart. */
    static String objectName(String launchName) {
        if (launchName.length() <= READABLE_LENGTH && launchName.matches("[a-z]+(-\\d+)?")) {
            return "tadka-" + launchName;
        }
        String readable = launchName.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "-");
        String hash =
                UUID.nameUUIDFromBytes(launchName.getBytes(UTF_8)).toString().substring(0, 8);
        return "tadka-" + readable.substring(0, Math.min(readable.length(), READABLE_LENGTH)) + "-" + hash;
    }

    Job job() {
        Map<String, String> notes = new HashMap<>(
                Map.of(NAME, launch.name(), LOG_FILE, launch.logFile().toString()));
        launch.labels().forEach((key, value) -> notes.put(LABEL + key, value));
        return new JobBuilder()
                .withMetadata(metadata(notes))
                .withNewSpec()
                .withCompletionMode("Indexed")
                .withCompletions(pods.count())
                .withParallelism(pods.count())
                .withBackoffLimit(0) // The caller decides on a restart, and restarts all pods together.
                .withNewTemplate()
                .withNewMetadata()
                .withLabels(labels())
                .withAnnotations(pods.annotations())
                .endMetadata()
                .withSpec(pod())
                .endTemplate()
                .endSpec()
                .build();
    }

    Service service() {
        return new ServiceBuilder()
                .withMetadata(metadata(Map.of()))
                .withNewSpec()
                .withClusterIP("None")
                .withPublishNotReadyAddresses(true)
                .withSelector(labels())
                .endSpec()
                .build();
    }

    Secret secret() {
        Map<String, String> encoded = new HashMap<>();
        launch.environment()
                .forEach((name, value) -> encoded.put(name, Base64.getEncoder().encodeToString(value.getBytes(UTF_8))));
        return new SecretBuilder()
                .withMetadata(metadata(Map.of()))
                .withData(encoded)
                .build();
    }

    private PodSpec pod() {
        PodSpecBuilder pod = new PodSpecBuilder(givenSpec())
                .withSubdomain(name())
                .withRestartPolicy("Never")
                .withAutomountServiceAccountToken(false)
                .withEnableServiceLinks(false)
                .addToNodeSelector(pods.nodeSelector())
                .withContainers(container());
        // Nodes that have a device are commonly tainted with its name.
        pods.resources().keySet().stream()
                .filter(resource -> resource.contains("/"))
                .sorted()
                .forEach(device -> pod.addNewToleration()
                        .withKey(device)
                        .withOperator("Exists")
                        .endToleration());
        // As this JVM's user, so that it can change and delete what the pods write to the shared volume.
        UnixSystem self = new UnixSystem();
        pod.editOrNewSecurityContext()
                .withRunAsUser(self.getUid())
                .withRunAsGroup(self.getGid())
                .withRunAsNonRoot(self.getUid() != 0)
                .withNewSeccompProfile()
                .withType("RuntimeDefault")
                .endSeccompProfile()
                .endSecurityContext();
        pod.addNewVolume()
                .withName("shared")
                .withNewPersistentVolumeClaim(pods.volumeClaim(), false)
                .endVolume();
        // The default 64 MiB of shared memory is too little for NCCL and for loader workers.
        pod.addNewVolume()
                .withName("memory")
                .withNewEmptyDir()
                .withMedium("Memory")
                .endEmptyDir()
                .endVolume();
        if (pods.scratchFolder() != null) {
            pod.addNewVolume()
                    .withName("scratch")
                    .withNewEmptyDir()
                    .endEmptyDir()
                    .endVolume();
        }
        return pod.build();
    }

    private PodSpec givenSpec() {
        PodSpec given;
        try {
            given = new KubernetesSerialization().convertValue(pods.spec(), PodSpec.class);
        } catch (IllegalArgumentException e) {
            throw new LaunchFailed("kubernetes.pod is not a part of a pod's spec: " + e.getMessage(), e);
        }
        if (!given.getAdditionalProperties().isEmpty()) {
            throw new LaunchFailed("A pod's spec has no field "
                    + given.getAdditionalProperties().keySet() + ". See kubernetes.pod.");
        }
        return given;
    }

    private Container container() {
        Stream<String> command = Stream.concat(
                Stream.of("bash", "-c", BESIDE_A_SAMPLER, name()), ImageEntrypoint.around(launch.command()).stream());
        Map<String, Quantity> limits = new HashMap<>();
        pods.resources().forEach((resource, amount) -> limits.put(resource, new Quantity(amount)));
        ContainerBuilder container = new ContainerBuilder()
                .withName("main")
                .withImage(pods.image())
                // Kubernetes would take $(NAME) for a variable, and reads two dollar signs as one.
                .withCommand(command.map(word -> word.replace("$", "$$")).toList())
                .withWorkingDir(launch.workingFolder().toString());
        container.withNewResources().withLimits(limits).endResources();
        container.addNewEnvFrom().withNewSecretRef(name(), false).endEnvFrom();
        container
                .addNewEnv()
                .withName(KubernetesLauncher.FIRST_NODE_VARIABLE)
                .withValue(name() + "-0." + name())
                .endEnv();
        container
                .addNewEnv()
                .withName(Launcher.NODE_VARIABLE)
                .withNewValueFrom()
                .withNewFieldRef("v1", "metadata.annotations['" + INDEX + "']")
                .endValueFrom()
                .endEnv();
        // The pod's user has no entry in the image, and so no home and no name.
        container.addNewEnv().withName("HOME").withValue("/tmp").endEnv();
        container.addNewEnv().withName("USER").withValue("tadka").endEnv();
        mount(container, "shared", pods.mountPath());
        mount(container, "memory", Path.of("/dev/shm"));
        Optional.ofNullable(pods.scratchFolder()).ifPresent(folder -> mount(container, "scratch", folder));
        container
                .withNewSecurityContext()
                .withAllowPrivilegeEscalation(false)
                .withNewCapabilities()
                .withDrop("ALL")
                .endCapabilities()
                .endSecurityContext();
        return container.build();
    }

    private static void mount(ContainerBuilder container, String volume, Path path) {
        container
                .addNewVolumeMount()
                .withName(volume)
                .withMountPath(path.toString())
                .endVolumeMount();
    }

    private ObjectMeta metadata(Map<String, String> annotations) {
        return new ObjectMetaBuilder()
                .withName(name())
                .withLabels(labels())
                .withAnnotations(annotations)
                .build();
    }

    private Map<String, String> labels() {
        Map<String, String> labels = new HashMap<>(MANAGED);
        labels.put(LAUNCH, name());
        return labels;
    }

    private String name() {
        return objectName(launch.name());
    }
}
