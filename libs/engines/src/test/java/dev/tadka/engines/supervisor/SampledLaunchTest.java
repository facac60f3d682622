package dev.tadka.engines.supervisor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.launch.BashFiles;
import dev.tadka.launch.Launch;
import dev.tadka.launch.Launched;
import dev.tadka.launch.LocalLauncher;
import dev.tadka.launch.Polling;
import dev.tadka.telemetry.Bottleneck;
import dev.tadka.telemetry.PhaseProfile;
import dev.tadka.telemetry.agent.Agents;
import dev.tadka.telemetry.measuring.Phase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The launcher's sampler and telemetry's reader of it, on a real process. */
@EnabledOnOs(OS.LINUX)
class SampledLaunchTest {

    private static final String BESIDE_A_BUSY_LOOP = """
            TADKA_LAUNCH_ID=$0 sh -c 'while :; do :; done' &
            sample "$0" | keep_latest reading
            """;

    @TempDir
    Path folder;

    private final List<PhaseProfile> profiles = new ArrayList<>();

    @Test
    void aPhaseHasTheFiguresOfTheLaunchAndOfItsMachinesGpu() throws Exception {
        Files.writeString(folder.resolve("nvidia-smi"), """
                #!/bin/sh
                echo "${2#--query-gpu=}" | sed 's/,/, /g'
                echo '0, NVIDIA GB10, 96 %, 0 %, [N/A], [N/A], 40.12 W, [N/A]'
                """);
        assertThat(folder.resolve("nvidia-smi").toFile().setExecutable(true)).isTrue();
        Path reading = folder.resolve("reading");
        Launched node = new LocalLauncher(folder.resolve("records"))
                .start(new Launch(
                        "node",
                        List.of(
                                "bash",
                                "-c",
                                "PATH=$PWD:$PATH\n" + BashFiles.SAMPLER + BESIDE_A_BUSY_LOOP,
                                UUID.randomUUID().toString()),
                        Map.of(),
                        folder,
                        folder.resolve("log")));
        try {
            awaitNewReading(reading);
            try (Phase _ = phase().watchElsewhere(() -> Map.of("spark-2", reading))) {
                for (int readings = 0; readings < 3; readings++) {
                    awaitNewReading(reading);
                }
            }
        } finally {
            ProcessHandle.of(node.pid()).orElseThrow().descendants().forEach(ProcessHandle::destroyForcibly);
            node.remove(Duration.ZERO);
        }

        PhaseProfile profile = profiles.getFirst();
        assertThat(profile.reason()).isEqualTo("On spark-2: The GPU was busy 96% of the time.");
        assertThat(profile.cpuSeconds())
                .isPositive()
                .isEqualTo(profile.figure("CPU time on spark-2").orElseThrow().value());
        // That of a shell, and not of this JVM.
        assertThat(profile.peakMemoryBytes()).isBetween(1L, 20L << 20);
    }

    @Test
    void workThatWasNotSampledHasNoFiguresAndRulesNothingOut() throws IOException {
        Path greeting = Files.writeString(folder.resolve("reading"), "Welcome to spark-2");

        phase().watchElsewhere(() -> Map.of("spark-2", greeting)).close();

        PhaseProfile profile = profiles.getFirst();
        assertThat(profile.bottleneck()).isEqualTo(Bottleneck.BACKEND);
        assertThat(profile.cpuSeconds()).isNull();
        assertThat(profile.storageShare()).isNull();
        assertThat(profile.ruledOut()).isEmpty();
        assertThat(profile.unmeasured()).containsExactly("spark-2: its sampler gave fewer than two readings");
    }

    private Phase phase() {
        return Phase.ofThisProcess("steps", folder, Agents.NONE, profiles::add);
    }

    private static void awaitNewReading(Path file) throws InterruptedException {
        long before = file.toFile().lastModified();
        assertThat(Polling.until(
                        () -> file.toFile().lastModified() > before, Duration.ofMinutes(2), Duration.ofMillis(50)))
                .isTrue();
    }
}
