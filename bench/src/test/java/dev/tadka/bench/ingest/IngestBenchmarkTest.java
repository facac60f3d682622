package dev.tadka.bench.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

class IngestBenchmarkTest {
    @TempDir
    Path scratch;

    @Test
    @EnabledIfEnvironmentVariable(named = "TADKA_REFERENCE_DATA", matches = ".+")
    void findsTheRepeatsAmongTheForksOfBasedCooking() throws IOException {
        ForkScore score = ForkScore.of(Path.of(System.getenv("TADKA_REFERENCE_DATA"), "data"), scratch);

        assertThat(score.distinct()).isEqualTo(429);
        assertThat(score.recall()).isGreaterThanOrEqualTo(0.98);
        assertThat(score.precision()).isGreaterThanOrEqualTo(0.99);
    }

    @Test
    void findsThePlantedCopiesAndLittleElse() throws IOException {
        SideBySide comparison = new SideBySide(new SyntheticRecipes(), 3000);

        SideBySide.Row ours = comparison.score(comparison.timeTadka(scratch));

        assertThat(ours.recall()).isGreaterThanOrEqualTo(0.99);
        assertThat(ours.precision()).isGreaterThanOrEqualTo(0.99);
    }

    @Test
    void takesEveryRecipeThroughThePassesInALimitedHeap() throws IOException, InterruptedException {
        ThreePasses run = ScaleRun.of(new SyntheticRecipes(), 500, scratch);

        assertThat(run.recipes()).isEqualTo(500);
        assertThat(run.duplicates()).isBetween(48L, 52L);
        assertThat(run.heapMebibytes()).isLessThanOrEqualTo(1024);
        assertThat(scratch).isEmptyDirectory();
    }
}
