package dev.tadka.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Base64;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.JsonNode;

/**
 * Stands in for the scheduler and a node, which would need a container runtime: it runs each pod's command as a process
 * of this machine. A pod with a node selector fits no node. Pods meet on loopback, and their logs cannot be asked for.
 */
final class ProcessKubelet implements AutoCloseable {

    private final TestCluster cluster;
    private final Path logs;
    private final Map<String, Process> containers = new ConcurrentHashMap<>();
    private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();

    ProcessKubelet(TestCluster cluster, Path logs) {
        this.cluster = cluster;
        this.logs = logs;
        var _ = clock.scheduleWithFixedDelay(
                () -> cluster.all("pods").forEach(this::tend), 0, 200, TimeUnit.MILLISECONDS);
    }

    @Override
    public void close() {
        clock.close();
        containers.values().forEach(ProcessKubelet::kill);
    }

    private void tend(JsonNode pod) {
        String name = pod.at("/metadata/name").asString();
        Process container = containers.get(name);
        boolean deleted = pod.path("metadata").has("deletionTimestamp");
        if (container == null) {
            if (!deleted) {
                schedule(name, pod);
            }
            return;
        }
        if (deleted) {
            kill(container);
        }
        if (!container.isAlive() && !pod.path("status").has("containerStatuses")) {
            report(name, """
                    {"phase": "%s", "containerStatuses": [{"name": "main", "image": "none", "state":
                      {"terminated": {"exitCode": %d, "finishedAt": "%s"}}}]}""".formatted(
                            container.exitValue() == 0 ? "Succeeded" : "Failed", container.exitValue(), Instant.now()));
        }
        if (deleted) {
            var _ = cluster.send("DELETE", "/pods/" + name, "{\"gracePeriodSeconds\": 0}");
        }
    }

    private void schedule(String name, JsonNode pod) {
        if (pod.path("spec").has("nodeSelector")) {
            report(name, """
                    {"conditions": [{"type": "PodScheduled", "status": "False", "message": "no node has that label"}]}""");
            return;
        }
        var _ = cluster.send(
                "POST",
                "/pods/" + name + "/binding",
                "{\"metadata\": {\"name\": \"%s\"}, \"target\": {\"name\": \"node\"}}".formatted(name));
        try {
            containers.put(
                    name,
                    container(pod)
                            .redirectOutput(logs.resolve(name + ".log").toFile())
                            .start());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        report(name, "{\"phase\": \"Running\"}");
    }

    private ProcessBuilder container(JsonNode pod) {
        JsonNode container = pod.at("/spec/containers/0");
        ProcessBuilder builder = new ProcessBuilder(container
                        .path("command")
                        .valueStream()
                        .map(word -> word.asString().replace("$$", "$"))
                        .toList())
                .directory(Path.of(container.path("workingDir").asString()).toFile())
                .redirectErrorStream(true);
        Map<String, String> environment = builder.environment();
        cluster.send(
                        "GET",
                        "/secrets/" + container.at("/envFrom/0/secretRef/name").asString(),
                        "")
                .path("data")
                .forEachEntry((name, value) ->
                        environment.put(name, new String(Base64.getDecoder().decode(value.asString()), UTF_8)));
        for (JsonNode variable : container.path("env")) {
            String annotation =
                    variable.at("/valueFrom/fieldRef/fieldPath").asString("").replaceAll(".*\\['|']", "");
            JsonNode value = variable.has("value")
                    ? variable.path("value")
                    : pod.at("/metadata/annotations").path(annotation);
            String firstPod = "^.*-0\\." + pod.at("/spec/subdomain").asString() + "$";
            environment.put(variable.path("name").asString(), value.asString("").replaceAll(firstPod, "127.0.0.1"));
        }
        return builder;
    }

    private void report(String pod, String status) {
        var _ = cluster.send("PATCH", "/pods/" + pod + "/status", "{\"status\": " + status + "}");
    }

    private static void kill(Process container) {
        container.descendants().forEach(ProcessHandle::destroyForcibly);
        container.destroyForcibly().onExit().join();
    }
}
