package dev.tadka.telemetry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.telemetry.agent.AgentServer;
import dev.tadka.telemetry.agent.Agents;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class AgentTest {
    private static final String TOKEN = "a token of some length";

    private final List<PhaseProfile> ended = new ArrayList<>();
    private FakeMachine node;
    private FakeMachine here;
    private AgentServer agent;

    @BeforeEach
    void start(@TempDir Path root) throws IOException {
        node = new FakeMachine(root.resolve("node"))
                .tool("nvidia-smi", """
                index, name, utilization.gpu [%], utilization.memory [%], memory.used [MiB], memory.total [MiB], power.draw [W]
                0, H100, 99 %, 40 %, 1 MiB, 2 MiB, 600 W
                """)
                .file("proc/stat", "cpu 0 0 0 0 0 0 0 0\ncpu0 0\ncpu1 0\n");
        here = new FakeMachine(root.resolve("here"))
                .file("proc/" + ProcessHandle.current().pid() + "/stat", "1 (java) S 0 0 0 0 0 0 0 0 0 0 0 0 0 0 20 0");
        agent = new AgentServer(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), TOKEN, node.host());
    }

    @AfterEach
    void stop() {
        agent.close();
    }

    @Test
    void aWaitIsExplainedByTheMachineThatDidTheWork() throws Exception {
        PhaseProfile phase = waitWith(TOKEN);

        assertThat(phase.bottleneck()).isEqualTo(Bottleneck.COMPUTE);
        assertThat(phase.reason()).isEqualTo("On 127.0.0.1: The GPU was busy 99% of the time.");
    }

    @Test
    void anAgentThatRefusesIsNamedAndThePhaseGoesOn() throws Exception {
        PhaseProfile phase = waitWith("another token");

        assertThat(phase.bottleneck()).isEqualTo(Bottleneck.BACKEND);
        assertThat(phase.unmeasured()).singleElement().asString().endsWith("its token is not ours");
    }

    private PhaseProfile waitWith(String token) throws Exception {
        Agents agents = new Agents(List.of(URI.create("http://127.0.0.1:" + agent.port())), () -> token);
        try (var _ = Phase.start("teach", here.host(), agents, true, ended::add).waitsOnBackend()) {
            node.file("proc/stat.new", "cpu 100 0 0 0 0 0 0 0\ncpu0 0\ncpu1 0\n");
            Thread.sleep(150);
            Files.move(
                    node.root().resolve("proc/stat.new"),
                    node.root().resolve("proc/stat"),
                    StandardCopyOption.ATOMIC_MOVE);
        }
        return ended.getFirst();
    }
}
