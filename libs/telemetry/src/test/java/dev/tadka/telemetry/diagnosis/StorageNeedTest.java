package dev.tadka.telemetry.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.telemetry.Bottleneck;
import dev.tadka.telemetry.Figure;
import dev.tadka.telemetry.Moment;
import dev.tadka.telemetry.PhaseProfile;
import dev.tadka.telemetry.Timeline;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StorageNeedTest {

    @Test
    void bytesThatAreWaitedForAddTheirWholeTimeAndStreamedOnesOnlyWhatOverruns() {
        assertThat(speed(List.of(phase(10, 400e6, 0)))).isEqualTo(40e6);
        assertThat(speed(List.of(phase(10, 400e6, 10)))).isEqualTo(20e6);
        // At 20 MB/s the load adds 20 s, and the saves still fit their 15.
        assertThat(speed(List.of(phase(5, 400e6, 0), phase(15, 100e6, 15)))).isEqualTo(20e6);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            # seconds, moments, the first in which bytes flow, read, written, cores busy, the window
            10, 10, 4, 60e6, 0, 1, 4
            10, 2, 0, 60e6, 0, 1, 1
            10, 10, 0, 0, 60e6, 1, 1
            10, 2, 0, 0, 60e6, 0.25, 7.5
            100, 100, 0, 0, 6e6, 1, 98
            """)
    void withoutAStatedWindowOnlyASteadyStreamABusyDriveOrIdlenessHidesBytes(
            int seconds, int count, int first, double read, double written, double cores, double window) {
        double each = (double) seconds / count;
        List<Moment> moments = IntStream.range(0, count)
                .mapToObj(at ->
                        new Moment(0, each, cores, cores, at < first ? 0 : read, at < first ? 0 : written, 0, null))
                .toList();
        long bytes = Math.round((read + written) * each * (count - first));
        var work = new PhaseProfile(
                "",
                seconds,
                Bottleneck.SINGLE_CORE,
                List.of(Signal.DISK_BUSY.figure(0.1)),
                "",
                null,
                bytes,
                0L,
                null,
                "",
                null,
                0.0,
                new Timeline(2, null, moments),
                null,
                null);

        assertThat(speed(List.of(work))).isEqualTo(Math.rint((double) bytes / (seconds + window)));
    }

    @Test
    void littleWorkProjectsNothing() {
        assertThat(StorageNeed.of(List.of(phase(2, 96e3, 0)), 2)).isEmpty();
    }

    private static double speed(List<PhaseProfile> phases) {
        return StorageNeed.of(
                        phases,
                        phases.stream().mapToDouble(PhaseProfile::seconds).sum())
                .orElseThrow()
                .takesOverBytesPerSecond();
    }

    private static PhaseProfile phase(double seconds, double bytes, double window) {
        List<Figure> evidence = new Signals()
                .set(Signal.STORAGE_BYTES, bytes)
                .set(Signal.STORAGE_WINDOW, window)
                .figures();
        return new PhaseProfile(
                "",
                seconds,
                Bottleneck.COMPUTE,
                evidence,
                "",
                null,
                null,
                null,
                null,
                "",
                null,
                null,
                null,
                null,
                null);
    }
}
