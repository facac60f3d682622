package dev.tadka.platform.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.sample.CountingService;
import dev.tadka.sample.CountingService.Count;
import dev.tadka.testkit.Api;
import dev.tadka.testkit.Reply;
import dev.tadka.testkit.TestDatabase;
import java.io.IOException;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Replicas as real processes on one database and one artifact root. */
class ReplicasTest {

    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private record Replica(Process process, Api api) {}

    private final String database = TestDatabase.create();
    private final String token = UUID.randomUUID().toString();
    private final List<Process> processes = new ArrayList<>();

    @TempDir
    Path home;

    @AfterEach
    void endReplicas() throws InterruptedException {
        for (Process process : processes) {
            process.destroyForcibly().waitFor();
        }
    }

    @Test
    void aKilledJobResumesAfterARestartAndRacingReplicasRunEachJobOnce() throws Exception {
        Replica doomed = ready(start());
        Path release = home.resolve("release");
        Reply accepted = doomed.api().post("/api/v1/counts", new Count(6, 4, release.toString(), null));
        await().atMost(PATIENCE).until(() -> counted(doomed, accepted).equals("[1,2,3]"));

        doomed.process().destroyForcibly().waitFor();

        ArtifactStore artifacts = new ArtifactStore(home.resolve("artifacts"));
        assertThat(home.resolve("artifacts/drafts")).isDirectoryRecursivelyContaining("glob:**/first.txt");
        assertThat(artifacts.list(ArtifactKind.FEEDBACK))
                .as("a half-written artifact")
                .isEmpty();

        Files.createFile(release);
        List<Replica> replicas = List.of(start(), start());
        replicas.forEach(ReplicasTest::ready);
        Replica survivor = replicas.getFirst();
        String tally = survivor.api().awaitResult(accepted).path("id").asString();
        assertThat(counted(survivor, accepted)).isEqualTo("[1,2,3,4,5,6]");
        assertThat(artifacts.require(ArtifactKind.FEEDBACK, tally).manifest().files())
                .extracting("path")
                .containsExactly("first.txt", "last.txt");

        // Both replicas are sent every request at once, and both compete to run it.
        List<Reply> raced = IntStream.range(0, 40)
                .parallel()
                .mapToObj(n -> {
                    Api api = replicas.get(n % 2).api();
                    return api.send(api.json("POST", "/api/v1/counts", Map.of("to", 3))
                            .header("Idempotency-Key", "race-" + n / 2));
                })
                .toList();
        assertThat(raced.stream().map(reply -> reply.expect(202).path("id")).distinct())
                .hasSize(20);
        for (Reply each : raced) {
            assertThat(survivor.api().awaitJob(each).path("attempt").asInt()).isOne();
            assertThat(counted(survivor, each)).isEqualTo("[1,2,3]");
        }
    }

    private static String counted(Replica replica, Reply accepted) {
        return replica.api()
                .get("/api/v1/counts/" + accepted.expect(202).path("id").asString())
                .body();
    }

    private Replica start() throws IOException {
        int port;
        try (ServerSocket free = new ServerSocket(0)) {
            port = free.getLocalPort();
        }
        ProcessBuilder java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        CountingService.class.getName())
                .redirectErrorStream(true)
                .redirectOutput(home.resolve(port + ".log").toFile());
        java.environment()
                .putAll(Map.of(
                        "CLASSPATH",
                        System.getProperty("java.class.path"),
                        "TADKA_HOME",
                        home.toString(),
                        "TADKA_PORT",
                        Integer.toString(port),
                        "TADKA_TOKEN",
                        token,
                        "TADKA_DATABASE_URL",
                        database,
                        "TADKA_JOBS_HEARTBEAT",
                        "2s"));
        processes.add(java.start());
        return new Replica(processes.getLast(), new Api(URI.create("http://127.0.0.1:" + port), token));
    }

    private static Replica ready(Replica replica) {
        await().atMost(PATIENCE)
                .ignoreExceptions()
                .failFast(() -> !replica.process().isAlive())
                .until(() -> replica.api().get("/actuator/health/readiness").status() == 200);
        return replica;
    }
}
