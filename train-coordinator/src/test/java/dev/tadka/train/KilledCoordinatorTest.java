package dev.tadka.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tadka.launch.LocalLauncher;
import dev.tadka.testkit.Api;
import dev.tadka.testkit.TestDatabase;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The coordinator in a JVM of its own, ended with {@code kill -9} while its rank trains on. */
@Tag("long")
class KilledCoordinatorTest {

    private final Rig rig = new Rig();
    private final String database = TestDatabase.create();
    private final String token = UUID.randomUUID().toString();
    private Process coordinator;

    @AfterEach
    void endProcesses() {
        kill();
        new LocalLauncher(rig.home.resolve("run/processes")).list().forEach(process -> process.remove(Duration.ZERO));
    }

    @Test
    void theNextCoordinatorAdoptsTheRankWhichKeptCommittingMeanwhile() throws IOException {
        Rig.Fault early = rig.plant("hold", "step", 3, 0);
        Rig.Fault late = rig.plant("hold", "step", 7, 0);
        Training before = Training.start(
                startCoordinator(),
                rig.request(
                        "llama",
                        Map.of("steps", 8, "checkpoints", Map.of("everySteps", 2, "asynchronous", false, "keep", 4))));
        Path second = before.awaitCheckpoint(2);
        early.awaitStrike();

        kill();
        early.release();
        late.awaitStrike();
        assertThat(Rig.namesIn(second.resolveSibling("step-00000006"))).contains("committed.json");

        Training after = new Training(startCoordinator(), before.accepted());
        // The rank is held until it is adopted, since it could otherwise finish first.
        await().atMost(Duration.ofMinutes(5))
                .untilAsserted(() -> assertThat(after.messages())
                        .anyMatch(message -> message.startsWith("Training went on while the coordinator was away")));
        after.awaitCheckpoint(6);
        late.release();
        JsonNode result = after.awaitResult();

        assertThat(after.steps()).containsExactly(1, 2, 3, 4, 5, 6, 7, 8);
        assertThat(after.checkpointSteps()).containsExactly(8, 6, 4, 2);
        assertThat(result.path("restarts").asInt()).isZero();
        assertThat(result.at("/timing/steps").asInt()).isEqualTo(8);
        rig.assertNothingIsLeftRunning();
    }

    private Api startCoordinator() throws IOException {
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        List<String> command = new ArrayList<>(List.of(
                ProcessHandle.current().info().command().orElseThrow(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                TrainCoordinator.class.getName(),
                "--server.port=" + port,
                "--tadka.jobs.heartbeat=2s"));
        rig.serviceSettings().forEach((name, value) -> command.add("--" + name + "=" + value));
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(
                        rig.home.resolve("coordinator.log").toFile()));
        builder.environment().putAll(Map.of("TADKA_DATABASE_URL", database, "TADKA_TOKEN", token));
        coordinator = builder.start();
        Api api = new Api(URI.create("http://127.0.0.1:" + port), token);
        await().atMost(Rig.PATIENCE)
                .ignoreExceptions()
                .until(() -> api.get("/actuator/health/readiness").status() == 200);
        return api;
    }

    private void kill() {
        if (coordinator != null) {
            coordinator.destroyForcibly().onExit().join();
        }
    }
}
