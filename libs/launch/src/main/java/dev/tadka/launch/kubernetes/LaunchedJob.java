package dev.tadka.launch.kubernetes;

import static dev.tadka.launch.kubernetes.KubernetesLauncher.asking;

import dev.tadka.launch.LaunchFailed;
import dev.tadka.launch.Launched;
import dev.tadka.launch.Polling;
import dev.tadka.system.LastLines;
import io.fabric8.kubernetes.api.model.ContainerState;
import io.fabric8.kubernetes.api.model.ContainerStateTerminated;
import io.fabric8.kubernetes.api.model.ContainerStatus;
import io.fabric8.kubernetes.api.model.DeletionPropagation;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.batch.v1.Job;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.dsl.base.PatchContext;
import io.fabric8.kubernetes.client.dsl.base.PatchType;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A launch in a cluster. {@code job} is as it was when found; its state is asked for afresh each time. */
record LaunchedJob(KubernetesClient client, Job job) implements Launched {

    private static final Duration POLL = Duration.ofMillis(500);
    private static final Duration KILL_LIMIT = Duration.ofMinutes(2);
    private static final int LINES_KEPT = 5000;
    private static final Set<String> ENDINGS = Set.of("Complete", "FailureTarget", "Failed");

    @Override
    public String name() {
        return annotation(Manifests.NAME);
    }

    @Override
    public long pid() {
        return 0;
    }

    @Override
    public boolean isLocal() {
        return false;
    }

    @Override
    public Optional<String> trouble() {
        try {
            return pods().stream().flatMap(pod -> PodTrouble.of(pod).stream()).findFirst();
        } catch (KubernetesClientException e) {
            return Optional.of("Kubernetes at " + client.getMasterUrl() + " does not answer.");
        }
    }

    /** Each pod keeps its own in the working folder, which lies on the shared volume. */
    @Override
    public Map<String, Path> readings() {
        Path folder = Path.of(
                job.getSpec().getTemplate().getSpec().getContainers().getFirst().getWorkingDir());
        return IntStream.range(0, job.getSpec().getCompletions())
                .mapToObj(index -> job.getMetadata().getName() + "-" + index)
                .collect(Collectors.toMap(pod -> pod, pod -> folder.resolve(pod + ".reading")));
    }

    @Override
    public Instant startedAt() {
        return Instant.parse(job.getMetadata().getCreationTimestamp());
    }

    /** The pods' output is added to it when they are stopped. Until then the cluster holds it. */
    @Override
    public Path logFile() {
        return Path.of(annotation(Manifests.LOG_FILE));
    }

    @Override
    public Map<String, String> labels() {
        return job.getMetadata().getAnnotations().keySet().stream()
                .filter(key -> key.startsWith(Manifests.LABEL))
                .collect(Collectors.toMap(key -> key.substring(Manifests.LABEL.length()), this::annotation));
    }

    /** Pods go on while the API server is away, so no answer counts as alive. */
    @Override
    public boolean isAlive() {
        try {
            return current()
                    .filter(now -> !Boolean.TRUE.equals(now.getSpec().getSuspend())
                            && ending(now).isEmpty())
                    .isPresent();
        } catch (KubernetesClientException e) {
            return true;
        }
    }

    @Override
    public OptionalInt exitCode() {
        return asking(client, "describe " + name(), () -> {
            Optional<String> ending = current().flatMap(LaunchedJob::ending);
            if (ending.isEmpty()) {
                return OptionalInt.empty();
            }
            return ending.get().equals("Complete")
                    ? OptionalInt.of(0)
                    : pods().stream()
                            .flatMap(LaunchedJob::failure)
                            .sorted(Comparator.comparing(ended -> String.valueOf(ended.getFinishedAt())))
                            .mapToInt(ContainerStateTerminated::getExitCode)
                            .findFirst();
        });
    }

    @Override
    public boolean awaitExit(Duration limit) throws InterruptedException {
        return Polling.until(() -> !isAlive(), limit, POLL);
    }

    /** Pods that failed come last, since the end is what a caller reads. */
    @Override
    public String logTail(int lines) {
        return LastLines.of(output(lines).lines().toList(), lines);
    }

    @Override
    public void stop(Duration grace) {
        keepOutput();
        boolean gone = asking(client, "stop " + name(), () -> {
            // Suspended first, or the Job's controller would count each deleted pod as a failure.
            if (isAlive()) {
                client.resource(job).patch(PatchContext.of(PatchType.JSON_MERGE), "{\"spec\": {\"suspend\": true}}");
            }
            return Polling.untilEvenIfInterrupted(() -> deletePods(grace), grace.plus(KILL_LIMIT), POLL);
        });
        if (!gone) {
            throw new LaunchFailed(name() + " did not end: a pod of it remains. Its node may be down.");
        }
    }

    @Override
    public void remove(Duration grace) {
        stop(grace);
        if (asking(client, "find " + name(), this::current).isPresent()) {
            readings().values().stream().map(Path::toFile).forEach(File::delete);
        }
        var _ = asking(
                client,
                "remove " + name(),
                () -> current().map(now -> {
                    String name = now.getMetadata().getName();
                    client.secrets().withName(name).delete();
                    client.services().withName(name).delete();
                    return client.resource(now)
                            .withPropagationPolicy(DeletionPropagation.BACKGROUND)
                            .delete();
                }));
    }

    /** Returns whether there was none left. */
    private boolean deletePods(Duration grace) {
        List<Pod> left = pods();
        // With no grace at all the API server forgets a pod at once, while its processes may still run.
        left.forEach(pod -> client.resource(pod)
                .withGracePeriod(Math.max(1, grace.toSeconds()))
                .delete());
        return left.isEmpty();
    }

    private void keepOutput() {
        String output = asking(client, "read the log of " + name(), () -> output(LINES_KEPT));
        try {
            Files.createDirectories(logFile().resolveSibling(""));
            Files.writeString(logFile(), output, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException e) {
            System.getLogger(LaunchedJob.class.getName())
                    .log(System.Logger.Level.WARNING, "The output of " + name() + " could not be kept", e);
        }
    }

    private String output(int linesOfEachPod) {
        try {
            return pods().stream()
                    .sorted(Comparator.comparing(pod -> failure(pod).findAny().isPresent()))
                    .flatMap(pod -> output(pod, linesOfEachPod))
                    .collect(Collectors.joining());
        } catch (KubernetesClientException e) {
            return "";
        }
    }

    private Stream<String> output(Pod pod, int lines) {
        if (pod.getSpec().getNodeName() == null) {
            return Stream.empty();
        }
        String prefix = "[" + pod.getMetadata().getName() + "] ";
        try {
            return client.pods()
                    .resource(pod)
                    .tailingLines(lines)
                    .withReadyWaitTimeout(0)
                    .getLog()
                    .lines()
                    .map(line -> prefix + line + "\n");
        } catch (KubernetesClientException notStartedOrNodeDown) {
            return Stream.empty();
        }
    }

    /** Empty once the Job is deleted, or replaced by a later launch of the same name. */
    private Optional<Job> current() {
        return Optional.ofNullable(client.resource(job).get())
                .filter(now ->
                        now.getMetadata().getUid().equals(job.getMetadata().getUid()));
    }

    private List<Pod> pods() {
        return client.pods()
                .withLabelSelector(job.getSpec().getSelector())
                .list()
                .getItems();
    }

    private static Optional<String> ending(Job job) {
        return job.getStatus().getConditions().stream()
                .filter(condition -> condition.getStatus().equals("True"))
                .map(condition -> condition.getType())
                .filter(ENDINGS::contains)
                .findAny();
    }

    private static Stream<ContainerStateTerminated> failure(Pod pod) {
        return pod.getStatus().getContainerStatuses().stream()
                .map(ContainerStatus::getState)
                .map(ContainerState::getTerminated)
                .filter(ended -> ended != null && ended.getExitCode() != 0);
    }

    private String annotation(String key) {
        return job.getMetadata().getAnnotations().getOrDefault(key, "");
    }
}
