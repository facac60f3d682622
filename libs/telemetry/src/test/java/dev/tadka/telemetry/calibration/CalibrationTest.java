package dev.tadka.telemetry.calibration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CalibrationTest {
    @TempDir
    Path folder;

    @Test
    void aCalibrationLeavesNothingBehindAndIsFoundAgainByItsFolder(@TempDir Path home) throws Exception {
        FolderCeiling ceiling = FolderCeiling.measure(folder, 16 << 20, Duration.ofMillis(600));
        Ceilings.NONE.with(ceiling).with(ceiling).withMemory(1e9).save(home);

        assertThat(folder).isEmptyDirectory();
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
        LatencyHistogram times = new LatencyHistogram();
        IntStream.rangeClosed(1, 1000).forEach(millis -> times.add(millis * 1_000_000L));

        assertThat(times.latency().p50Millis()).isCloseTo(500, within(5.0));
        assertThat(times.latency().p99Millis()).isCloseTo(990, within(10.0));
    }
}
