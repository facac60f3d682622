package dev.tadka.telemetry.sources;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.telemetry.FakeMachine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Output captured on other people's machines. */
@EnabledIfEnvironmentVariable(named = "TADKA_REFERENCE_DATA", matches = ".+")
class CapturedOutputTest {
    private FakeMachine machine;

    @BeforeEach
    void machine(@TempDir Path root) {
        machine = new FakeMachine(root);
    }

    @ParameterizedTest
    @ValueSource(strings = {"v2.10-osc-busy", "v2.10-osc-idle"})
    void lustre(String capture) throws IOException {
        for (String file : List.of("rpc_stats", "import", "stats")) {
            machine.file(
                    "proc/fs/lustre/osc/fs-OST0000-osc-1/" + file, captured("lustre/" + capture + "-" + file + ".txt"));
        }

        assertThat(LustreTargets.read(machine.host()).value()).singleElement().satisfies(target -> {
            assertThat(target.state()).isEqualTo("FULL");
            assertThat(target.traffic().value().writtenBytes() > 0).isEqualTo(capture.endsWith("busy"));
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"mlx5-ethernet", "mlx5-infiniband"})
    void roce(String capture) throws IOException {
        for (String line : captured("roce/" + capture + ".tsv").lines().toList()) {
            machine.file("sys/class/infiniband/mlx5_0/" + line.split("\t")[0], line.substring(line.indexOf('\t') + 1));
        }

        assertThat(Roce.read(machine.host()).value()).singleElement().satisfies(port -> {
            assertThat(capture).endsWithIgnoringCase(port.linkLayer());
            assertThat(port.linkBytesPerSecond()).isGreaterThan(1e9);
            assertThat(port.receivedBytes()).isPositive();
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"huge-counter", "mixed", "nfs4"})
    void nfs(String capture) throws IOException {
        machine.file("proc/self/mountstats", captured("nfs/mountstats-" + capture + ".txt"));

        assertThat(Nfs.read(machine.host()).value())
                .isNotEmpty()
                .allMatch(mount -> mount.mountPoint().startsWith("/"));
    }

    @ParameterizedTest
    @CsvSource({
        "nvme, nvme-smart-log",
        "smartctl, smartctl-7.3-client-ssd",
        "smartctl, smartctl-7.4-a",
        "smartctl, smartctl-datacentre-ssd"
    })
    void smart(String tool, String capture) throws IOException {
        machine.file("sys/class/nvme/nvme0/model", "").tool(tool, captured("nvme/" + capture + ".json"));

        assertThat(Smart.read(machine.host()).value()).singleElement().satisfies(drive -> {
            assertThat(drive.writtenBytes()).isPositive();
            assertThat(drive.celsius()).isBetween(15.0, 80.0);
        });
    }

    private static String captured(String name) throws IOException {
        return Files.readString(Path.of(System.getenv("TADKA_REFERENCE_DATA"), "telemetry", name));
    }
}
