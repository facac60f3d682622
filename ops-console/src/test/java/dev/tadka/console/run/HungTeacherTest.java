package dev.tadka.console.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tadka.testkit.Reply;
import dev.tadka.testkit.TestPorts;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HungTeacherTest {

    private static final int TEACHER_PORT_OFFSET = 6;

    private static ManagedTeachers rig;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        rig = new ManagedTeachers(folder, TestPorts.free() - TEACHER_PORT_OFFSET, Map.of());
    }

    @AfterAll
    static void stop() {
        rig.close();
    }

    @Test
    void aHungTeacherIsRestartedThreeTimesAndThenLeftDown() throws IOException {
        Instant beforeTheLoad = Instant.now();
        Reply run = rig.start("engine: vllm");
        String endpoint = rig.awaitGeneration().getFirst();

        rig.reportHang(endpoint, beforeTheLoad);
        await().during(Duration.ofSeconds(2))
                .atMost(ManagedTeachers.PATIENCE)
                .until(() -> rig.alive().size() == 1 && rig.starts().size() == 1);

        for (int hangs = 1; hangs <= 3; hangs++) {
            rig.reportHang(endpoint, Instant.now());
            rig.awaitTeachers("running " + hangs);
            assertThat(rig.alive()).hasSize(1);
        }
        rig.reportHang(endpoint, Instant.now());
        rig.awaitTeachers("failed 3");
        rig.finish(run);

        assertThat(rig.starts()).hasSize(4);
        assertThat(rig.alive()).isEmpty();
        assertThat(rig.messages(run))
                .contains(
                        "generate: The teacher reports healthy but writes nothing. Restarting it (3 of at most 3).",
                        "generate: The teacher stays down until a run starts it. Its engine hung 4 times.");
        assertThat(rig.items("hosts"))
                .extracting(host -> host.path("host").asString() + " " + host.path("loads"))
                .containsExactly("this machine 4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hosts: [a, a]                                 | hosts: names a host twice
            hosts: [a], engine: llama-server              | hosts: is only for engine vllm
            hosts: [a], endpoints: ["http://127.0.0.1:1"] | hosts: cannot be given with endpoints
            hosts: ["-oProxyCommand=x"]                   | hosts[0]: must be a host name
            hosts: [null]                                 | hosts[0]:
            image: vllm/vllm-openai                       | image: is only for hosts
            """)
    void aChoiceOfHostsThatCannotWorkIsRefused(String keys, String complaint) {
        assertThat(rig.start(keys).problem(400)).contains("models.teacher." + complaint);
    }
}
