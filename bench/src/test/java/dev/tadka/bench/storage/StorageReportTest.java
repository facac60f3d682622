package dev.tadka.bench.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.telemetry.sources.StorageSetting;
import java.util.List;
import org.junit.jupiter.api.Test;

class StorageReportTest {

    @Test
    void aChangeIsSetAgainstTheSpreadAndTheSettingThatChanged() {
        StorageReport before = report("all", List.of(0.06, 0.07, 0.06), List.of(1.0, 1.5, 1.1));
        StorageReport after = report("metadata", List.of(2.0, 2.1, 1.9), List.of(1.2, 1.8, 1.9));

        assertThat(before.comparedWith(after))
                .extracting(StorageReport.Compared::reading)
                .containsExactly("beyond the spread", "within the spread");
        assertThat(before.changedIn(after))
                .containsExactly(new StorageReport.ChangedSetting("primarycache", "pan-OST0000", "all", "metadata"));
    }

    @Test
    void anAcceleratorIsKeptBusyByNineTenthsOfWhatItReads() {
        // 7 samples of 146.6 MB in 0.323 s.
        assertThat(TrainingWorkload.UNET3D_H100.keptBusyBy(28.6e9).accelerators())
                .isEqualTo(10);
    }

    private static StorageReport report(String cache, List<Double> small, List<Double> large) {
        return new StorageReport(
                List.of(StorageReport.Measure.of("write64KiBGBps", small), StorageReport.Measure.of("readGBps", large)),
                List.of(new StorageSetting("primarycache", "pan-OST0000", cache, null)));
    }
}
