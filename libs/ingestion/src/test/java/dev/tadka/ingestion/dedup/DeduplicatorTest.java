package dev.tadka.ingestion.dedup;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.dynatrace.hash4j.hashing.Hashing;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeduplicatorTest {
    record Row(List<String> words, int group) {}

    @Test
    void keepsTheFullerOfTwoSimilarRows() throws IOException {
        Repeats repeats = deduplicate(0.85, List.of(row(0, 19), row(0, 20), row(100, 120)));

        assertThat(originals(repeats)).containsExactly(1, 1, 2);
    }

    @Test
    void mergesAtTheThresholdAndNotBelowIt() throws IOException {
        assertThat(deduplicate(0.85, List.of(row(0, 20), row(0, 17))).count()).isOne();
        assertThat(deduplicate(0.85, List.of(row(0, 19), row(0, 16))).count()).isZero();
    }

    @Test
    void doesNotMergeThroughARowThatWasDropped() throws IOException {
        Repeats repeats = deduplicate(0.85, List.of(row(0, 100), row(0, 90), row(0, 81)));

        assertThat(originals(repeats)).containsExactly(0, 0, 2);
    }

    @Test
    void neverMergesAcrossGroups() throws IOException {
        List<String> words = row(0, 20).words();

        Repeats repeats = deduplicate(0.85, List.of(new Row(words, 0), new Row(words, 1), new Row(words, 0)));

        assertThat(originals(repeats)).containsExactly(0, 1, 0);
    }

    @Test
    void countsAWordOnceHoweverOftenItComes() throws IOException {
        Row stuttering = new Row(List.of("dal", "dal", "dal", "rice"), 0);

        assertThat(deduplicate(1, List.of(stuttering, new Row(List.of("rice", "dal"), 0)))
                        .count())
                .isOne();
    }

    @Test
    void takesNoRowsAndTheLargestRowsAndLeavesNoFile(@TempDir Path folder) throws IOException {
        try (Deduplicator deduplicator = new Deduplicator(0.85, folder)) {
            assertThat(deduplicator.finish().rows()).isZero();
        }
        List<Row> rows = List.of(row(0, 1), row(0, Deduplicator.MAX_WORDS), row(1, Deduplicator.MAX_WORDS));

        assertThat(originals(deduplicate(0.85, rows))).containsExactly(0, 1, 1);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void refusesAThresholdThatMeansNothing(@TempDir Path folder) {
        assertThatIllegalArgumentException().isThrownBy(() -> new Deduplicator(Double.NaN, folder));
        assertThatIllegalArgumentException().isThrownBy(() -> new Deduplicator(0.1, folder));
    }

    @ParameterizedTest
    @CsvSource({"0.5, 10", "0.7, 14", "0.85, 17", "0.95, 19"})
    void findsNearlyEveryPairThatIsJustAtTheThreshold(double threshold, int sharedOfTwenty) throws IOException {
        List<Row> rows = IntStream.range(0, 3000)
                .mapToObj(pair -> List.of(row(pair * 20, pair * 20 + 20), row(pair * 20, pair * 20 + sharedOfTwenty)))
                .flatMap(List::stream)
                .toList();

        assertThat(deduplicate(threshold, rows).count()).isGreaterThanOrEqualTo(2955);
    }

    @Test
    void meetsEachOfManyCopiesOnce() throws IOException {
        Repeats repeats = deduplicate(0.85, Collections.nCopies(30_000, row(0, 20)));

        assertThat(repeats.count()).isEqualTo(29_999);
        assertThat(repeats.candidates()).isEqualTo(29_999);
    }

    @Test
    void staysLinearAndStillFindsCopiesWhenUnlikeRowsCrowdTheBuckets() throws IOException {
        int distinct = 20_000;
        List<Row> rows = IntStream.range(0, distinct + 1000)
                .map(row -> 100 + row % distinct * 3)
                .mapToObj(own -> Stream.concat(row(0, 20).words().stream(), row(own, own + 3).words().stream()))
                .map(words -> new Row(words.toList(), 0))
                .toList();

        Repeats repeats = deduplicate(0.85, rows);

        assertThat(repeats.count()).isEqualTo(1000);
        assertThat(repeats.candidates()).isBetween(10L * distinct, 16L * Matching.CANDIDATES_PER_BUCKET * rows.size());
    }

    @Property(tries = 40, seed = "4")
    void everyRepeatIsSimilarToAKeptRowOfItsGroup(
            @ForAll long seed, @ForAll @DoubleRange(min = 0.5, max = 1) double threshold) throws IOException {
        List<Row> rows = lookalikes(new Random(seed));

        Repeats repeats = deduplicate(threshold, rows);

        assertThat(repeats.count()).isPositive();
        for (int row = 0; row < rows.size(); row++) {
            Row kept = rows.get(repeats.originalOf(row));
            assertThat(repeats.isRepeat(repeats.originalOf(row))).isFalse();
            assertThat(kept.group()).isEqualTo(rows.get(row).group());
            assertThat(jaccard(kept, rows.get(row))).isGreaterThanOrEqualTo(threshold);
        }
    }

    @Property(tries = 40, seed = "4")
    void theOrderOfTheRowsMakesNoDifference(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        List<Row> rows = lookalikes(random);
        List<Row> shuffled = new ArrayList<>(rows);
        Collections.shuffle(shuffled, random);

        assertThat(pairs(shuffled)).isEqualTo(pairs(rows));
    }

    /** Overlapping runs of words, so that chains of similar rows are common. */
    private static List<Row> lookalikes(Random random) {
        return Stream.generate(() -> random.nextInt(30))
                .limit(200)
                .map(start -> new Row(row(start, start + random.nextInt(15, 25)).words(), random.nextInt(2)))
                .toList();
    }

    private static Set<List<Row>> pairs(List<Row> rows) throws IOException {
        Repeats repeats = deduplicate(0.85, rows);
        return IntStream.range(0, rows.size())
                .mapToObj(row -> List.of(rows.get(row), rows.get(repeats.originalOf(row))))
                .collect(toSet());
    }

    private static double jaccard(Row one, Row other) {
        Set<String> union = new HashSet<>(one.words());
        union.addAll(other.words());
        return (double) (one.words().size() + other.words().size() - union.size()) / union.size();
    }

    private static Row row(int from, int to) {
        return new Row(IntStream.range(from, to).mapToObj(word -> "w" + word).toList(), 0);
    }

    private static List<Integer> originals(Repeats repeats) {
        return IntStream.range(0, repeats.rows()).mapToObj(repeats::originalOf).toList();
    }

    private static Repeats deduplicate(double threshold, List<Row> rows) throws IOException {
        try (var deduplicator = new Deduplicator(threshold, Path.of(System.getProperty("java.io.tmpdir")))) {
            for (Row row : rows) {
                deduplicator.add(
                        row.words(), (byte) row.group(), Hashing.xxh3_64().hashCharsToLong(row.toString()));
            }
            return deduplicator.finish();
        }
    }
}
