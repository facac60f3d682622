package dev.tadka.launch.kubernetes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.tadka.launch.Launch;
import dev.tadka.launch.LaunchFailed;
import dev.tadka.launch.Launched;
import dev.tadka.launch.Launcher;
import dev.tadka.testkit.TestCluster;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Against a real API server and Job controller. */
class KubernetesLauncherTest {

    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final String NAME = "Training_" + "x".repeat(100);

    private static TestCluster cluster;
    private static KubernetesClient client;

    @TempDir
    Path folder;

    @BeforeAll
    static void startCluster() throws Exception {
        cluster = TestCluster.start();
        client = new KubernetesClientBuilder()
                .withConfig(Config.fromKubeconfig(cluster.kubeconfig().toFile()))
                .build();
    }

    @AfterAll
    static void stopCluster() {
        if (cluster != null) {
            client.close();
            cluster.close();
        }
    }

    @AfterEach
    void removingLeavesNothing() {
        launcher(Map.of()).list().forEach(launch -> launch.remove(Duration.ZERO));

        assertThat(launcher(Map.of()).list()).isEmpty();
        assertThat(cluster.all("pods")).isEmpty();
        assertThat(cluster.all("secrets")).isEmpty();
        assertThat(cluster.all("services"))
                .noneMatch(service -> service.at("/metadata/name").asString().startsWith("tadka"));
    }

    @Test
    void everyPodGetsItsIndexItsDevicesAndTheVolume() throws Exception {
        start(launcher(Map.of()), "echo \"$KEY\" '$$ $(KEY)' $TADKA_FIRST_NODE >seen-$TADKA_NODE");

        Launched found = launcher(Map.of()).find(NAME).orElseThrow();

        assertThat(found.awaitExit(PATIENCE)).isTrue();
        assertThat(found.exitCode()).hasValue(0);
        assertThat(found.name()).isEqualTo(NAME);
        assertThat(found.labels()).isEqualTo(Map.of("folder", "/a b"));
        assertThat(List.of("seen-0", "seen-1"))
                .allSatisfy(file -> assertThat(folder.resolve(file)).hasContent("hunter2 $$ $(KEY) 127.0.0.1"));
        JsonNode service = cluster.all("services").getLast();
        assertThat(service.at("/spec/clusterIP").asString()).isEqualTo("None");
        assertThat(service.at("/metadata/ownerReferences/0/kind").asString()).isEqualTo("Job");
        assertThat(cluster.all("pods")).hasSize(2).allSatisfy(pod -> {
            assertThat(pod.at("/spec/subdomain")).isEqualTo(service.at("/metadata/name"));
            assertThat(pod.at("/metadata/labels").properties())
                    .containsAll(service.at("/spec/selector").properties());
            assertThat(pod.at("/spec/containers/0/resources/requests").propertyNames())
                    .containsExactlyInAnyOrder("nvidia.com/gpu", "rdma/shared");
            assertThat(pod.at("/spec/volumes/0/persistentVolumeClaim/claimName").asString())
                    .isEqualTo("shared");
            assertThat(pod.toString()).doesNotContain("IPC_LOCK", "hunter2");
            assertThat(pod.at("/spec/imagePullSecrets/0/name").asString()).isEqualTo("ours");
            assertThat(pod.at("/spec/securityContext/supplementalGroups/0").asInt())
                    .isEqualTo(4000);
            assertThat(pod.at("/spec/tolerations").findValuesAsString("key")).contains("nvidia.com/gpu");
        });
    }

    @Test
    void oneFailedPodEndsTheLaunchWithItsCodeAndTheNameCanBeUsedAgain() throws Exception {
        Launched failed = start(launcher(Map.of()), "[ $TADKA_NODE = 0 ] || exit 3; exec sleep 600");
        assertThat(failed.awaitExit(PATIENCE)).isTrue();
        assertThat(failed.exitCode()).hasValue(3);

        Launched again = start(launcher(Map.of()), "exec sleep 600");
        failed.remove(Duration.ZERO);

        assertThat(again.isAlive()).isTrue();
        assertThatThrownBy(() -> start(launcher(Map.of()), "true")).hasMessageEndingWith("is already running");
    }

    @Test
    void aStopFromAnInterruptedThreadEndsThePodsAndKeepsTheRecord() {
        Launched launch = start(launcher(Map.of()), "touch up-$TADKA_NODE; exec sleep 600");
        await().atMost(PATIENCE)
                .until(() -> Files.exists(folder.resolve("up-0")) && Files.exists(folder.resolve("up-1")));

        Thread.currentThread().interrupt();
        launch.stop(Duration.ofSeconds(1));

        assertThat(Thread.interrupted()).isTrue();
        assertThat(cluster.all("pods")).isEmpty();
        assertThat(launcher(Map.of()).find(NAME).orElseThrow().isAlive()).isFalse();
    }

    @Test
    void saysWhyAPodDoesNotStart() {
        Launched launch = start(launcher(Map.of("gpu", "none")), "true");

        assertThat(await().atMost(PATIENCE)
                        .until(launch::trouble, Optional::isPresent)
                        .orElseThrow())
                .endsWith("cannot be scheduled: no node has that label.");
        assertThat(launch.isAlive()).isTrue();
    }

    @Test
    void passesOnARefusalAndNamesAMissingClaim() {
        assertThatThrownBy(() -> start(launcher(Map.of("no spaces", "allowed")), "true"))
                .isInstanceOf(LaunchFailed.class)
                .hasMessageContaining("nodeSelector: Invalid value");
        Pods unclaimed = new Pods(1, "worker", Map.of(), "absent", folder, Map.of(), Map.of(), Map.of(), null);
        assertThatThrownBy(() -> start(new KubernetesLauncher(client, unclaimed), "true"))
                .hasMessage("The namespace default has no volume claim absent.");
    }

    @Test
    void aCheckFindsWhatTheApiServerWouldRefuseAndStartsNothing() {
        var launch = new Launch("student", List.of("true"), Map.of(), folder, folder.resolve("log"));
        launcher(Map.of()).check(launch);

        assertThatThrownBy(() -> launcher(Map.of("no spaces", "allowed")).check(launch))
                .hasMessageContaining("nodeSelector: Invalid value");
        Pods misspelt =
                new Pods(1, "worker", Map.of(), "shared", folder, Map.of(), Map.of(), Map.of("toleration", 1), null);
        assertThatThrownBy(() -> new KubernetesLauncher(client, misspelt).check(launch))
                .hasMessageContaining("no field [toleration]");
        assertThat(launcher(Map.of()).list()).isEmpty();
    }

    private Launcher launcher(Map<String, String> nodeSelector) {
        Map<String, String> devices = Map.of("nvidia.com/gpu", "1", "rdma/shared", "1");
        return new KubernetesLauncher(
                client,
                new Pods(
                        2,
                        "worker",
                        devices,
                        "shared",
                        folder,
                        nodeSelector,
                        Map.of(),
                        Map.of(
                                "securityContext",
                                Map.of("supplementalGroups", List.of(4000)),
                                "imagePullSecrets",
                                List.of(Map.of("name", "ours"))),
                        Path.of("/scratch")));
    }

    private Launched start(Launcher launcher, String script) {
        return launcher.start(new Launch(
                NAME,
                List.of("sh", "-c", script),
                Map.of("KEY", "hunter2"),
                folder,
                folder.resolve("log"),
                Map.of("folder", "/a b")));
    }
}
