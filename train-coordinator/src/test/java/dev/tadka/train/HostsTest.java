package dev.tadka.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tadka.testkit.RunningService;
import dev.tadka.testkit.TestHosts;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Training on two hosts over SSH, each a real {@code sshd} in a network namespace. */
@Tag("long")
class HostsTest {

    private static final Rig rig = Rig.shared();

    private static TestHosts machines;
    private static RunningService coordinator;

    @BeforeAll
    static void startCoordinator() {
        machines = TestHosts.shared();
        Map<String, String> settings = new HashMap<>(rig.serviceSettings());
        settings.putAll(Map.of("TADKA_SSH", machines.ssh(), "TADKA_SSH_LEASE_SECONDS", "12"));
        coordinator = RunningService.start(TrainCoordinator.class, settings);
    }

    @AfterAll
    static void stopCoordinator() {
        if (coordinator != null) {
            machines.mendLink();
            coordinator.close();
        }
    }

    @Test
    void aCutLinkCostsOneRestartAndNoCheckpoint() throws IOException {
        Rig.Fault held = rig.plant("hold", "step", 4, 0);
        Training training = start(Map.of(
                "hosts",
                TestHosts.NAMES,
                "method",
                "full",
                "steps",
                6,
                "batchSize",
                4,
                "checkpoints",
                Map.of("everySteps", 2, "writerThreads", 1)));
        held.awaitStrike();
        training.awaitCheckpoint(2);

        machines.cutLink();
        await().atMost(Rig.PATIENCE)
                .until(() -> training.messages().stream()
                        .anyMatch(message -> message.startsWith("host-b cannot be reached over SSH")));
        rig.assertNothingIsLeftRunning();
        machines.mendLink();

        assertThat(training.awaitResult().path("restarts").asInt()).isEqualTo(1);
        assertThat(training.messages())
                .containsSubsequence(
                        "The 2 nodes talk over TCP sockets: it trains on a CPU, over gloo",
                        "The connection to host-b was lost. Restart 1 of 3",
                        "Resuming from the checkpoint of step 2");
        assertThat(training.steps()).containsExactly(1, 2, 3, 3, 4, 5, 6);
        assertThat(training.lossOfEachStep()).hasSize(6);
        assertThat(Rig.namesIn(training.awaitCheckpoint(6))).contains("__0_0.distcp", "__1_0.distcp");
        assertThat(rig.home.resolve("logs/training-" + training.id() + ".log"))
                .content()
                .contains("[host-b] Node 1 is 192.0.2.2 on link0");
        rig.assertNothingIsLeftRunning();
    }

    @Test
    void aHostThatIsNotFitFailsTheJobAtOnceWithTheCause() {
        assertThat(start(Map.of("hosts", List.of("host-a", "stranger"))).awaitError())
                .startsWith("stranger cannot be reached over SSH: its host key is not known.");
        Training withoutRoce = start(Map.of("hosts", TestHosts.NAMES, "network", Map.of("rdma", "required")));
        assertThat(withoutRoce.awaitError())
                .matches("settings.network.rdma is required, and node \\d cannot use RDMA: .*");
        assertThat(withoutRoce.events("restart")).isEmpty();
        rig.assertNothingIsLeftRunning();
    }

    private static Training start(Map<String, ?> settings) {
        return Training.start(coordinator.api(), rig.request("qwen3", settings));
    }
}
