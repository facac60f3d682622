package dev.tadka.telemetry.measuring;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.tadka.telemetry.Bottleneck;
import dev.tadka.telemetry.FakeMachine;
import dev.tadka.telemetry.PhaseProfile;
import dev.tadka.telemetry.agent.AgentServer;
import dev.tadka.telemetry.agent.Agents;
import dev.tadka.telemetry.agent.MeasurementKey;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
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
    private URI server = URI.create("http://127.0.0.1:8000");

    @TempDir
    Path home;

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
        agent = new AgentServer(
                new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0),
                MeasurementKey.of(TOKEN),
                node.host(),
                home);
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
    void aBusyMachineSaysNothingOfAServerElsewhereAndNeitherDoesTheProcessThatWaits() throws Exception {
        server = URI.create("http://127.0.0.2:8000");

        PhaseProfile phase = waitWith(TOKEN);

        assertThat(phase.bottleneck()).isEqualTo(Bottleneck.BACKEND);
        assertThat(Arrays.asList(phase.cpuSeconds(), phase.readBytes(), phase.storageShare()))
                .containsOnlyNulls();
        assertThat(phase.ruledOut()).isEmpty();
    }

    @Test
    void anAgentThatRefusesIsNamedAndThePhaseGoesOn() throws Exception {
        PhaseProfile phase = waitWith("another token");

        assertThat(phase.bottleneck()).isEqualTo(Bottleneck.BACKEND);
        assertThat(phase.unmeasured()).singleElement().asString().contains("it refused our key");
    }

    @Test
    void aPollCarriesTheKeyAndNeverTheToken() throws Exception {
        List<String> sent = new CopyOnWriteArrayList<>();
        HttpServer recorder =
                HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0, "/", exchange -> {
                    sent.add(exchange.getRequestHeaders().getFirst("Authorization"));
                    exchange.sendResponseHeaders(503, -1);
                    exchange.close();
                });
        recorder.start();
        try {
            waitWith(TOKEN, recorder.getAddress().getPort());
        } finally {
            recorder.stop(0);
        }

        assertThat(sent).containsOnly("Bearer " + MeasurementKey.of(TOKEN).text());
        assertThat(sent.getFirst()).doesNotContain(TOKEN);
    }

    @Test
    void theKeyIsTheSameInEveryReleaseAndATokenIsNotTakenForOne() {
        String key = "measure-a01304440725922d3b28460188fb47a912a7fb2db14e81c55ca04589c464069d";

        assertThat(MeasurementKey.of(TOKEN).text()).isEqualTo(key);
        assertThat(MeasurementKey.parse(key).orElseThrow().accepts(TOKEN)).isTrue();
        assertThat(MeasurementKey.parse(TOKEN)).isEmpty();
    }

    private PhaseProfile waitWith(String token) throws Exception {
        return waitWith(token, agent.port());
    }

    private PhaseProfile waitWith(String token, int port) throws Exception {
        Agents agents = new Agents(List.of(URI.create("http://127.0.0.1:" + port)), () -> MeasurementKey.of(token));
        try (var _ = Phase.start("teach", here.host(), Clock.systemUTC(), home, agents, true, ended::add)
                .waitsOnBackend(List.of(server))) {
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
