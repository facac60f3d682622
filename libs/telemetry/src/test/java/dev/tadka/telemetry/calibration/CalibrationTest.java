package dev.tadka.telemetry.calibration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tadka.telemetry.sources.Host;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CalibrationTest {
    private static final Instant NOW = Instant.parse("2026-03-01T09:00:00Z");

    @TempDir
    Path folder;

    @Test
    void aCalibrationLeavesNothingBehindAndIsFoundAgainByItsFolder(@TempDir Path home) throws Exception {
        FolderCeiling ceiling = FolderCeiling.measure(
                Host.fromEnvironment(), Clock.fixed(NOW, ZoneOffset.UTC), folder, 16 << 20, Duration.ofMillis(600));
        Ceilings.NONE.with(ceiling).with(ceiling).withMemory(1e9).save(home);

        assertThat(folder).isEmptyDirectory();
        assertThat(ceiling.measuredAt()).isEqualTo(NOW);
        assertThat(ceiling.results()).hasSize(14).allSatisfy(result -> {
            assertThat(result.iops()).isPositive();
            assertThat(result.latency().p50Millis())
                    .isLessThanOrEqualTo(result.latency().p999Millis());
        });
        assertThat(Ceilings.load(home).folders()).hasSize(1);
        assertThat(Ceilings.load(home).of(folder)).contains(ceiling);
    }

    @Test
    void aProbeNeverTakesMoreThanHalfOfTheFreeSpace() {
        assertThatThrownBy(() -> StorageProbe.open(folder, Long.MAX_VALUE)).hasMessageContaining("at most half");
    }

    @Test
    void percentilesAreWithinOnePercent() {
        Histogram times = new Histogram(2);
        IntStream.rangeClosed(1, 1000).forEach(millis -> times.recordValue(millis * 1_000_000L));

        assertThat(ThreadedLoad.latency(times).p50Millis()).isCloseTo(500, within(5.0));
        assertThat(ThreadedLoad.latency(times).p99Millis()).isCloseTo(990, within(10.0));
    }

    @Test
    void aSustainedWriteEndsOnlyOnceTheRateHasFallenAndStaysFlat() throws Exception {
        List<Double> burst = Collections.nCopies(10, 11.8e9);
        List<Double> fallen = Stream.concat(burst.stream(), Collections.nCopies(6, 2e9).stream())
                .toList();

        assertThat(Stream.of(burst, fallen.subList(0, 13), fallen).map(SustainedWrite::hasSettled))
                .containsExactly(false, false, true);
        assertThat(SustainedWrite.of(fallen, 0).bytesPerSecond()).isEqualTo(2e9);
        assertThat(SustainedWrite.measure(folder, Duration.ofMillis(100)).writtenBytes())
                .isPositive();
        assertThat(folder).isEmptyDirectory();
    }
}
