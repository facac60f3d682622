package dev.tadka.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tadka.testkit.RunningService;
import dev.tadka.testkit.TestCluster;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Training as an Indexed Job on a real API server, whose pods run as processes of this machine. */
@Tag("long")
class ClusterTest {

    private final Rig rig = Rig.shared();

    @Test
    void twoPodsTrainThroughARestartOfTheCoordinator() throws Exception {
        try (TestCluster cluster = TestCluster.start();
                RunningService coordinator = coordinatorOf(cluster)) {
            assertThat(Training.start(
                                    coordinator.api(),
                                    request(Map.of("volumeClaim", "shared", "mountPath", "/elsewhere")))
                            .awaitError())
                    .contains("See settings.kubernetes.mountPath");
            Rig.Fault held = rig.plant("hold", "step", 2, 1);
            Training before = Training.start(
                    coordinator.api(),
                    request(Map.of("volumeClaim", "shared", "nodes", 2, "rdmaResource", "rdma/shared")));
            held.awaitStrike();
            assertThat(cluster.all("pods"))
                    .hasSize(2)
                    .allSatisfy(pod -> assertThat(pod.at("/spec/containers/0/resources/limits")
                                    .toString())
                            .isEqualTo("{\"nvidia.com/gpu\":\"1\",\"rdma/shared\":\"1\"}"));

            coordinator.restart();
            Training after = new Training(coordinator.api(), before.accepted());
            await().atMost(Rig.PATIENCE)
                    .until(() -> after.messages().stream().anyMatch(message -> message.startsWith("Training went on")));
            held.release();

            assertThat(after.awaitResult().path("restarts").asInt()).isZero();
            assertThat(after.steps()).containsExactly(1, 2, 3);
            assertThat(after.checkpoints().getFirst().path("ranks").asInt()).isEqualTo(2);
            assertThat(cluster.all("pods")).isEmpty();
            rig.assertNothingIsLeftRunning();
        }
    }

    private RunningService coordinatorOf(TestCluster cluster) {
        Map<String, String> settings = new HashMap<>(rig.serviceSettings());
        settings.put("tadka.kubeconfig", cluster.kubeconfig().toString());
        return RunningService.start(TrainCoordinator.class, settings);
    }

    private Object request(Map<String, ?> kubernetes) {
        return rig.request(
                "llama",
                Map.of(
                        "kubernetes",
                        kubernetes,
                        "image",
                        "worker",
                        "python",
                        rig.home.resolve("python").toString(),
                        "network",
                        Map.of("interfaceName", "lo"),
                        "steps",
                        3));
    }
}
