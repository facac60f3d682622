package dev.tadka.telemetry.measuring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tadka.telemetry.Bottleneck;
import dev.tadka.telemetry.PhaseProfile;
import dev.tadka.telemetry.agent.Agents;
import dev.tadka.telemetry.sources.Host;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class PhaseTest {
    private static final Clock CLOCK = Clock.fixed(Instant.parse("2026-03-01T09:00:00Z"), ZoneOffset.UTC);

    private final List<PhaseProfile> ended = new ArrayList<>();

    @TempDir
    Path root;

    @Test
    void countsWhatHappenedBetweenItsEdges() throws IOException {
        counters(100, 0, 4096);
        Phase phase = Phase.start("stir", Host.under(root), CLOCK, root, Agents.NONE, true, ended::add);
        counters(250, 50, 12288);
        phase.close();
        phase.close();

        assertThat(ended).singleElement().satisfies(profile -> {
            assertThat(profile.cpuSeconds()).isEqualTo(2.0);
            assertThat(profile.writtenBytes()).isEqualTo(8192);
            assertThat(profile.readBytes()).isZero();
            assertThat(profile.timeline().moments().getLast().startEpochMillis())
                    .isLessThanOrEqualTo(CLOCK.millis());
            assertThat(profile.peakMemoryBytes()).isEqualTo(2048 * 1024);
        });
    }

    @Test
    void withoutProcItSaysSoAndReportsNoZeros() {
        Phase.start("stir", Host.under(root), CLOCK, root, Agents.NONE, true, ended::add)
                .close();

        assertThat(ended.getFirst().bottleneck()).isEqualTo(Bottleneck.INCONCLUSIVE);
        assertThat(ended.getFirst().advice()).contains("/proc");
        assertThat(ended.getFirst().cpuSeconds()).isNull();
        assertThat(ended.getFirst().readBytes()).isNull();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void keepsTheCpuTimeOfAChildThatHasEnded() throws Exception {
        String times;
        try (var _ = Phase.ofChildren("spin", root, Agents.NONE, ended::add)) {
            // The limit is charged by timer ticks, so on a busy machine it strikes well before a second has been used.
            // The child therefore says what it did use.
            Process child = new ProcessBuilder(
                            "sh", "-c", "trap 'times; exit' XCPU; ulimit -S -t 1; while :; do :; done")
                    .start();
            times = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            child.waitFor();
        }
        double used = Pattern.compile("0m([\\d.]+)s")
                .matcher(times.replace(',', '.'))
                .results()
                .mapToDouble(time -> Double.parseDouble(time.group(1)))
                .sum();

        assertThat(used).isGreaterThan(0.1);
        assertThat(ended.getFirst().cpuSeconds()).isCloseTo(used, within(0.05));
    }

    private void counters(int ownTicks, int reapedTicks, int writtenBytes) throws IOException {
        Path folder = Files.createDirectories(root.resolve("proc")
                .resolve(Long.toString(ProcessHandle.current().pid())));
        Files.writeString(
                folder.resolve("stat"),
                "1 (an (odd) name) S 0 0 0 0 0 0 0 0 0 0 %d 0 %d 0 20 0".formatted(ownTicks, reapedTicks));
        Files.writeString(folder.resolve("status"), "Name:\tjava\nVmRSS:\t    2048 kB\n");
        Files.writeString(
                folder.resolve("io"),
                "read_bytes: 0\nwrite_bytes: %d\ncancelled_write_bytes: 7\n".formatted(writtenBytes));
    }
}
