package dev.tadka.ingestion.dedup;

import dev.tadka.cookbook.RecipeSimilarity;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * Finds the rows whose words are nearly those of another row. A repeat is always similar enough to the very row that is
 * kept for it, never only through a chain of others. For use on one thread.
 */
public final class Deduplicator implements Closeable {
    public static final int MAX_WORDS = 2048;

    private static final int ROW_BITS = 24;
    public static final int MAX_ROWS = 1 << ROW_BITS;

    private final double threshold;
    private final WordSets sets;
    private long[] rankAndRow = new long[1024];
    private int[] groups = new int[1024];

    /** Rows are one recipe from a Jaccard similarity of {@code threshold} up. */
    public Deduplicator(double threshold, Path scratchFolder) throws IOException {
        if (!(threshold >= RecipeSimilarity.LEAST && threshold <= 1)) {
            throw new IllegalArgumentException(
                    "The threshold must be from " + RecipeSimilarity.LEAST + " to 1: " + threshold);
        }
        this.threshold = threshold;
        sets = new WordSets(scratchFolder);
    }

    /**
     * Adds the next row.
     *
     * @param group rows of different groups are never merged
     * @param rank of similar rows the one with most words is kept, and among those the lowest in the top 40 bits of the
     *     rank. With a hash of the content here, the order of the rows makes no difference.
     */
    public void add(List<String> words, int group, long rank) throws IOException {
        int row = sets.rows();
        if (words.isEmpty() || words.size() > MAX_WORDS) {
            throw new IllegalArgumentException("A row has from 1 to " + MAX_WORDS + " words, not " + words.size());
        }
        if (row == MAX_ROWS) {
            throw new IllegalStateException("At most " + MAX_ROWS + " rows can be compared");
        }
        if (row == groups.length) {
            groups = Arrays.copyOf(groups, 2 * row);
            rankAndRow = Arrays.copyOf(rankAndRow, 2 * row);
        }
        groups[row] = group;
        rankAndRow[row] = (rank & -MAX_ROWS) | row;
        sets.add(words);
    }

    /** Call once, after the last row. */
    public Repeats finish() throws IOException {
        sets.seal();
        return new Matching(sets, groups, largestFirst(), threshold).run();
    }

    /** In place of {@link #finish}: {@code keys[row][band]}. Rows are compared only if they have the same key in some band. */
    public int[][] bandKeys() throws IOException {
        sets.seal();
        int[] order = largestFirst();
        int[][] byBand = new MinHashBands(threshold).keys(sets, order);
        int[][] keys = new int[order.length][byBand.length];
        for (int band = 0; band < byBand.length; band++) {
            for (int position = 0; position < order.length; position++) {
                keys[order[position]][band] = byBand[band][position];
            }
        }
        return keys;
    }

    /** A sort by rank, then a stable counting sort by size. */
    private int[] largestFirst() {
        int rows = sets.rows();
        Arrays.sort(rankAndRow, 0, rows);
        int[] next = new int[MAX_WORDS + 1];
        for (int row = 0; row < rows; row++) {
            next[sets.size(row) - 1]++;
        }
        for (int size = MAX_WORDS - 1; size > 0; size--) {
            next[size] += next[size + 1];
        }
        int[] order = new int[rows];
        for (int at = 0; at < rows; at++) {
            int row = (int) (rankAndRow[at] & (MAX_ROWS - 1));
            order[next[sets.size(row)]++] = row;
        }
        return order;
    }

    @Override
    public void close() throws IOException {
        sets.close();
    }
}
