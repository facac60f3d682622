package dev.tadka.bench.ingest;

import com.dynatrace.hash4j.hashing.Hashing;
import dev.tadka.cookbook.RecipeSimilarity;
import dev.tadka.ingestion.dedup.Deduplicator;
import dev.tadka.ingestion.dedup.Repeats;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Every library gets the same lists of words in memory, and one thread. Splitting text into words is timed for none,
 * since for the peers that would measure Python. Tadka alone also confirms each match and picks the row to keep.
 */
final class SideBySide {
    static final String TADKA = "tadka";

    private static final int ROUNDS = 10;

    private final List<List<String>> rows;
    private final BitSet planted;
    private final BitSet withinThreshold;

    SideBySide(SyntheticRecipes recipes, int count) {
        rows = recipes.first(count).map(SyntheticRecipes.Recipe::words).toList();
        List<SyntheticRecipes.Copy> copies = recipes.copiesAmongTheFirst(count);
        planted = rowsOf(copies, 0);
        withinThreshold = rowsOf(copies, RecipeSimilarity.USUAL);
    }

    /**
     * The times are those of the fastest round, except the first round's, which for Tadka includes compiling.
     *
     * @param recall of all planted copies and their originals
     * @param recallWithinThreshold of those that are still as similar as the threshold asks
     */
    record Row(
            String library,
            String version,
            int records,
            double seconds,
            double cpuSeconds,
            double firstRoundSeconds,
            long recordsPerSecond,
            double recall,
            double recallWithinThreshold,
            double precision) {}

    List<Row> run(Peers peers, Path scratch) throws IOException, InterruptedException {
        List<Timing> timings = new ArrayList<>(List.of(timeTadka(ROUNDS, scratch)));
        timings.addAll(peers.time(rows, ROUNDS));
        return timings.stream().map(this::score).toList();
    }

    Timing timeTadka(int times, Path scratch) throws IOException {
        // The pipeline has these from the recipes' ids.
        long[] ranks = rows.stream()
                .mapToLong(words -> Hashing.xxh3_64().hashCharsToLong(words.toString()))
                .toArray();
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        List<Timing.Round> rounds = new ArrayList<>();
        Repeats repeats;
        do {
            long wall = System.nanoTime();
            long cpu = threads.getCurrentThreadCpuTime();
            repeats = deduplicate(ranks, scratch);
            rounds.add(new Timing.Round(
                    (System.nanoTime() - wall) / 1e9, (threads.getCurrentThreadCpuTime() - cpu) / 1e9));
        } while (rounds.size() < times);
        return new Timing(TADKA, "this build", rounds, flagged(repeats));
    }

    private Repeats deduplicate(long[] ranks, Path scratch) throws IOException {
        try (Deduplicator deduplicator = new Deduplicator(RecipeSimilarity.USUAL, scratch)) {
            for (int row = 0; row < ranks.length; row++) {
                deduplicator.add(rows.get(row), 0, ranks[row]);
            }
            return deduplicator.finish();
        }
    }

    private static BitSet rowsOf(List<SyntheticRecipes.Copy> copies, double leastSimilarity) {
        BitSet rows = new BitSet();
        copies.stream().filter(copy -> copy.similarity() >= leastSimilarity).forEach(copy -> {
            rows.set(copy.row());
            rows.set(copy.originalRow());
        });
        return rows;
    }

    private static List<Integer> flagged(Repeats repeats) {
        return IntStream.range(0, repeats.rows())
                .filter(repeats::isRepeat)
                .flatMap(row -> IntStream.of(row, repeats.originalOf(row)))
                .distinct()
                .boxed()
                .toList();
    }

    Row score(Timing timing) {
        double right = (double) timing.flagged().stream().filter(planted::get).count();
        Timing.Round fastest = timing.fastest();
        return new Row(
                timing.name(),
                timing.version(),
                rows.size(),
                fastest.seconds(),
                fastest.cpuSeconds(),
                timing.rounds().getFirst().seconds(),
                Math.round(rows.size() / fastest.seconds()),
                right / planted.cardinality(),
                (double) timing.flagged().stream().filter(withinThreshold::get).count() / withinThreshold.cardinality(),
                right / Math.max(1, timing.flagged().size()));
    }
}
