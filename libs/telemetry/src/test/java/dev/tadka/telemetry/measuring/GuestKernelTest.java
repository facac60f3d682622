package dev.tadka.telemetry.measuring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tadka.system.ShortProgram;
import dev.tadka.telemetry.Bottleneck;
import dev.tadka.telemetry.calibration.Ceilings;
import dev.tadka.telemetry.diagnosis.BottleneckVerdict;
import dev.tadka.telemetry.diagnosis.Diagnosis;
import dev.tadka.telemetry.diagnosis.Signal;
import dev.tadka.telemetry.diagnosis.Signals;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The sampler and the readers on Debian's kernel under emulation. Its counters are real, and its speeds mean nothing. */
@Tag("long")
@EnabledIfEnvironmentVariable(named = "TADKA_GUEST", matches = ".+")
class GuestKernelTest {

    @TempDir
    static Path results;

    @BeforeAll
    static void boot() throws Exception {
        Path root = Path.of(System.getProperty("tadka.root"));
        String guest = System.getenv("TADKA_GUEST");
        Path binding = Path.of(ShortProgram.run(
                        List.of(
                                System.getenv("TADKA_PYTHON"),
                                "-c",
                                "import importlib.util as u; print(u.find_spec('mfusepy').origin)"),
                        Duration.ofMinutes(1))
                .text()
                .strip());
        for (Path file : List.of(
                Path.of(GuestKernelTest.class.getResource("guest.bash").toURI()),
                root.resolve("libs/launch/src/main/resources/dev/tadka/launch/sampler.bash"),
                root.resolve("train-coordinator/worker/tadka_worker/storage/slowed_folder.py"),
                binding)) {
            Files.copy(file, results.resolve(file.getFileName()));
        }
        ShortProgram.Ended qemu = ShortProgram.run(
                List.of(
                        "qemu-system-x86_64",
                        "-accel",
                        "tcg",
                        "-nic",
                        "none",
                        "-nographic",
                        "-no-reboot",
                        "-m",
                        "1024",
                        "-smp",
                        "2",
                        "-kernel",
                        guest + "/vmlinuz",
                        "-initrd",
                        guest + "/initrd",
                        "-append",
                        "console=ttyS0 quiet panic=-1 mitigations=off guest=" + guest,
                        "-virtfs",
                        "local,path=/,mount_tag=host,security_model=none,readonly=on,multidevs=remap",
                        "-virtfs",
                        "local,path=" + results + ",mount_tag=results,security_model=none"),
                Duration.ofMinutes(20));
        assertThat(results.resolve("fuse.file")).as(qemu.text()).exists();
    }

    @Test
    void nvmeOverSoftRoceHasItsTrafficAndItsPort() throws IOException {
        Signals signals = of("fabric");

        assertThat(signals.get(Signal.READ_RATE))
                .isCloseTo(signals.get(Signal.OWN_TRAFFIC), withinPercentage(25))
                .isPositive();
        assertThat(reading("fabric", 4).machine().disks().value()).anySatisfy(disk -> {
            assertThat(disk.name()).isEqualTo("nvme0n1");
            assertThat(disk.reads()).isPositive();
            assertThat(disk.transport()).isEqualTo("rdma");
        });
        assertThat(reading("fabric", 4).machine().roce().value())
                .singleElement()
                .satisfies(port -> {
                    assertThat(port.active()).isTrue();
                    assertThat(port.sequenceErrors()).isNotNull();
                    assertThat(port.sentBytes()).isNull();
                });
    }

    @Test
    void aMirrorsWritesCountOnce() throws IOException {
        Signals signals = of("mirror");

        assertThat(signals.get(Signal.WRITE_RATE))
                .isCloseTo(signals.get(Signal.OWN_TRAFFIC), withinPercentage(25))
                .isPositive();
    }

    @Test
    void nfsShowsItsTrafficAndItsRoundTrip() throws IOException {
        assertThat(of("nfs").get(Signal.REMOTE_TRAFFIC)).isPositive();
        assertThat(of("nfs").get(Signal.ROUND_TRIP)).isGreaterThan(50);
    }

    @Test
    void anOrdinaryUserCanMountTheSlowedFolder() {
        assertThat(results.resolve("fuse.file")).content().matches("nobody [1-9]\\d+\n");
    }

    @ParameterizedTest
    @CsvSource({
        "nfs, IO_LATENCY, waited for storage",
        "fuse, IO_LATENCY, waited for storage",
        "cpu, THROTTLED, /cpu-limit allows 0.20 cores",
        "io, THROTTLED, rbps=100000",
        "memory, THROTTLED, /memory-limit stood at its memory limit"
    })
    void theVerdictNamesTheLimit(String scene, Bottleneck limit, String reason) throws IOException {
        Signals signals = of(scene);
        BottleneckVerdict verdict = new Diagnosis(10, signals, false).verdict();

        assertThat(verdict.bottleneck()).as("%s", signals.figures()).isEqualTo(limit);
        assertThat(verdict.reason()).contains(reason);
    }

    private static Signals of(String scene) throws IOException {
        SampledNode node = new SampledNode("guest");
        for (int place = 1; place <= 4; place++) {
            SamplerReading reading = reading(scene, place);
            node.add(reading, Math.round(reading.clockSeconds() * 1000));
        }
        return node.signals(Ceilings.NONE).orElseThrow();
    }

    private static SamplerReading reading(String scene, int place) throws IOException {
        Optional<SamplerReading> reading = SamplerReading.in(results.resolve(scene + "." + place));
        assertThat(reading).as(Files.readString(results.resolve("guest.log"))).isPresent();
        return reading.get();
    }
}
