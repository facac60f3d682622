package dev.tadka.telemetry.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.telemetry.Bottleneck;
import dev.tadka.telemetry.Figure;
import dev.tadka.telemetry.Moment;
import dev.tadka.telemetry.PhaseProfile;
import dev.tadka.telemetry.Timeline;
import java.util.List;
import org.junit.jupiter.api.Test;

class StorageNeedTest {

    @Test
    void bytesThatAreWaitedForAddTheirWholeTimeAndStreamedOnesOnlyWhatOverruns() {
        assertThat(speed(List.of(phase(10, 400e6, 0)))).isEqualTo(40e6);
        assertThat(speed(List.of(phase(10, 400e6, 10)))).isEqualTo(20e6);
        // At 20 MB/s the load adds 20 s, and the saves still fit their 15.
        assertThat(speed(List.of(phase(5, 400e6, 0), phase(15, 100e6, 15)))).isEqualTo(20e6);
    }

    @Test
    void withoutAStatedWindowTheTimelineShowsWhenTheBytesFlowed() {
        List<Moment> moments =
                List.of(new Moment(0, 6, 1, 1, 0, 0, 0, null), new Moment(6000, 4, 1, 1, 70e6, 0, 0, null));
        var load = new PhaseProfile(
                "",
                10,
                Bottleneck.SINGLE_CORE,
                List.of(),
                "",
                null,
                280_000_000L,
                0L,
                null,
                "",
                null,
                0.0,
                new Timeline(2, null, moments),
                null,
                null);

        assertThat(speed(List.of(load))).isEqualTo(280e6 / (10 + 4));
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
