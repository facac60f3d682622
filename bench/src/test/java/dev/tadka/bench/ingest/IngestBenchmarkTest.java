package dev.tadka.bench.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tadka.bench.BenchmarkFailed;
import dev.tadka.cookbook.RecipeSimilarity;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.tagging.DietTagger;
import dev.tadka.experiments.ThreePasses;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeSet;
import org.assertj.core.api.Condition;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

class IngestBenchmarkTest {
    private static final double THRESHOLD = RecipeSimilarity.USUAL;
    private static final int SMALL_HEAP_MEBIBYTES = 64;

    private final SyntheticRecipes recipes = new SyntheticRecipes();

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
    void thePlantedCopiesLieOnBothSidesOfTheThreshold() {
        assertThat(recipes.copiesAmongTheFirst(3000))
                .hasSize(300)
                .extracting(SyntheticRecipes.Copy::similarity)
                .haveAtLeast(30, new Condition<>(similarity -> similarity < THRESHOLD, "beyond the threshold"))
                .haveAtLeast(
                        30,
                        new Condition<>(similarity -> similarity >= THRESHOLD && similarity < 0.9, "just within it"));
    }

    @Test
    void findsTheCopiesWithinTheThresholdAndLittleElse() throws IOException {
        SideBySide comparison = new SideBySide(recipes, 3000);

        SideBySide.Row ours = comparison.score(comparison.timeTadka(1, scratch));

        assertThat(ours.recallWithinThreshold()).isGreaterThanOrEqualTo(0.99);
        assertThat(ours.precision()).isGreaterThanOrEqualTo(0.99);
    }

    @Test
    void theThreePassesSetAsideTheNearCopiesWithTheSameTags() throws IOException, InterruptedException {
        DietTagger tagger = new DietTagger(Lexicon.builtIn());
        List<String> tags = recipes.first(500)
                .map(each -> tagger.tag(each.title(), each.ingredients(), each.steps()))
                .map(tag -> tag.diet() + " " + new TreeSet<>(tag.allergens()))
                .toList();
        long repeats = recipes.copiesAmongTheFirst(500).stream()
                .filter(copy -> copy.similarity() >= THRESHOLD)
                .filter(copy -> tags.get(copy.row()).equals(tags.get(copy.originalRow())))
                .count();

        ThreePasses run = ScaleRun.untimed(recipes, 500, SMALL_HEAP_MEBIBYTES, scratch);

        assertThat(run.duplicates()).isCloseTo(repeats, within(2L));
        assertThat(scratch).isEmptyDirectory();
    }

    /** As objects these recipes would fill the heap, so a pass that held them all would run out of memory. */
    @Test
    @Tag("long")
    void theThreePassesTakeMoreRecipesThanTheirHeapHolds() throws IOException, InterruptedException {
        assertThat(ScaleRun.untimed(recipes, 50_000, SMALL_HEAP_MEBIBYTES, scratch)
                        .recipes())
                .isEqualTo(50_000);
    }

    @Test
    void aRunThatOutgrowsItsHeapFails() {
        assertThatThrownBy(() -> ScaleRun.untimed(recipes, 500, 4, scratch))
                .isInstanceOf(BenchmarkFailed.class)
                .hasMessageContaining("OutOfMemoryError");
    }

    @Test
    void aClusterPaysOnceWhatItSavesCoversItsStart() {
        var spark = new SparkComparison.EngineRate("spark", 31, 500);
        var embedded = new SparkComparison.EngineRate("embedded", 1, 2000);

        assertThat(SparkComparison.breakEven(16, spark, embedded, 2).paysFromRecipes())
                .isEqualTo(240_000);
        assertThat(SparkComparison.breakEven(8, spark, embedded, 2).paysFromRecipes())
                .isNull();
    }
}
