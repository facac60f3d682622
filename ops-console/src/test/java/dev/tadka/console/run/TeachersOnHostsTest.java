package dev.tadka.console.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tadka.testkit.Reply;
import dev.tadka.testkit.TestHosts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Against two real {@code sshd}s, each in a network namespace, so only the tunnels lead to the teachers. */
class TeachersOnHostsTest {

    private static final int BASE_PORT = 23_400;
    private static final String BOTH = "hosts: [host-a, host-b]";

    private final TestHosts machines = TestHosts.shared();

    @TempDir
    Path folder;

    private ManagedTeachers rig;

    @BeforeEach
    void start() throws IOException {
        rig = new ManagedTeachers(
                folder, BASE_PORT, Map.of("TADKA_SSH", machines.ssh(), "TADKA_SSH_LEASE_SECONDS", "5"));
    }

    @AfterEach
    void stop() throws IOException {
        machines.mendLink();
        Files.deleteIfExists(machines.home("host-b").resolve("bin/nvidia-smi"));
        rig.close();
    }

    @Test
    void onlyTheHungTeacherIsRestartedAndItsHostsLeakIsSaidBeforeTheLoad() throws IOException {
        // This GPU keeps 4 GiB of every load.
        machines.install(
                "host-b", "nvidia-smi", "echo $(($(grep -c ' 192.0.2.2 ' %s/starts) * 4096 + 0))".formatted(folder));
        Files.writeString(folder.resolve("starts"), "");
        Reply run = rig.start(BOTH);
        List<String> endpoints = rig.awaitGeneration();
        assertThat(endpoints).containsExactly("http://127.0.0.1:23406", "http://127.0.0.1:23416");

        rig.reportHang(endpoints.getLast(), Instant.now());
        rig.awaitTeachers("running 0", "running 1");
        rig.finish(run);

        assertThat(rig.alive()).isEmpty();
        assertThat(rig.starts())
                .extracting(start -> start.path("connection").asString().split(" ")[2])
                .containsExactlyInAnyOrder("192.0.2.1", "192.0.2.2", "192.0.2.2");
        assertThat(rig.messages(run))
                .filteredOn(message -> message.contains("host-b"))
                .extracting(message -> message.split("[ :]+")[1])
                .containsExactly("Loading", "Loaded", "The", "Warning", "Warning", "Loading", "Loaded", "Warning");
        List<JsonNode> hosts = rig.items("hosts");
        assertThat(hosts).extracting(host -> host.path("loads").asInt()).containsExactly(1, 2);
        assertThat(hosts).extracting(host -> host.path("warnings").size()).containsExactly(0, 1);
    }

    @Test
    void aTeacherOutlivesTheConsoleAndComesBackAfterACutLink() throws IOException {
        Reply run = rig.start(BOTH);
        rig.awaitGeneration();
        rig.console.restart();
        await().atMost(ManagedTeachers.PATIENCE)
                .until(() -> rig.messages(run).stream()
                                .filter(each -> each.endsWith("is already loaded"))
                                .count()
                        == 2);

        machines.cutLink();
        rig.awaitTeachers("running 0", "stopped 0");
        await().atMost(ManagedTeachers.PATIENCE).until(() -> rig.alive().size() == 1);
        machines.mendLink();
        rig.awaitTeachers("running 0", "running 0");
        rig.finish(run);

        assertThat(rig.starts()).hasSize(3);
        assertThat(rig.messages(run)).anyMatch(message -> message.contains("The connection to host-b was lost."));
    }

    @Test
    void aHostThatCannotLoadFailsTheRunByNameAndLeavesNoTeacher() throws IOException {
        Files.writeString(folder.resolve("starts"), "");
        Files.createFile(folder.resolve("refuse-24416"));

        JsonNode run = rig.console.api().awaitJob(rig.start(BOTH));

        assertThat(run.path("error").asString())
                .contains("Its engine on host-b ended with code 1", "CUDA out of memory");
        assertThat(rig.alive()).isEmpty();
        assertThat(rig.items("engines")).isEmpty();
    }
}
