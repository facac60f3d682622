package dev.tadka.launch.kubernetes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.tadka.launch.Launch;
import dev.tadka.launch.Launched;
import dev.tadka.testkit.TestCluster;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The manifests in {@code k8s}, on a real API server with RBAC and Pod Security. */
@Tag("long")
class OverlaysTest {
    @ParameterizedTest
    @ValueSource(strings = {"cpu", "one-node", "two-gpus"})
    void appliesWithoutAWarningAndLetsTheCoordinatorDoItsWorkAndNoMore(String overlay, @TempDir Path folder)
            throws Exception {
        try (TestCluster cluster = TestCluster.start()) {
            kubectl(cluster, "apply", "-f", System.getProperty("tadka.root", "../..") + "/tests/deploy/multus.yaml");
            kubectl(cluster, "wait", "--for=condition=Established", "crd", "--all");
            kubectl(
                    cluster,
                    "apply",
                    "--warnings-as-errors",
                    "--validate=strict",
                    "-k",
                    System.getProperty("tadka.root", "../..") + "/k8s/overlays/" + overlay);
            Config config = Config.fromKubeconfig(cluster.kubeconfig().toFile());
            config.setNamespace("tadka");
            config.setOauthToken(kubectl(cluster, "-n", "tadka", "create", "token", "train-coordinator")
                    .strip());

            try (KubernetesClient coordinator =
                    new KubernetesClientBuilder().withConfig(config).build()) {
                var launcher = new KubernetesLauncher(
                        coordinator,
                        new Pods(
                                2,
                                "tadka-trainer",
                                Map.of(),
                                "tadka-shared",
                                folder,
                                Map.of(),
                                Map.of(),
                                Map.of(),
                                null));
                Launched launch = launcher.start(
                        new Launch("training", List.of("true"), Map.of("KEY", "x"), folder, folder.resolve("log")));

                // The pods have this JVM's user, and the restricted profile takes any but root.
                if (!System.getProperty("user.name").equals("root")) {
                    await().atMost(Duration.ofMinutes(1))
                            .until(() -> coordinator.pods().list().getItems().size() == 2);
                }
                assertThat(launcher.list()).hasSize(1);
                assertThat(launch.isAlive()).isTrue();
                launch.remove(Duration.ZERO);

                assertThat(launcher.list()).isEmpty();
                assertThat(kubectl(cluster, "-n", "tadka", "get", "secrets,pods", "-o", "name"))
                        .isEmpty();
                assertThatThrownBy(() -> coordinator.secrets().withName("tadka").get())
                        .hasMessageContaining("forbidden");
                assertThatThrownBy(() -> coordinator.apps().deployments().list())
                        .hasMessageContaining("forbidden");
            }
        }
    }

    private static String kubectl(TestCluster cluster, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                System.getenv("TADKA_KUBECTL"),
                "--kubeconfig=" + cluster.kubeconfig(),
                "--cache-dir=" + cluster.kubeconfig().resolveSibling("cache")));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}
