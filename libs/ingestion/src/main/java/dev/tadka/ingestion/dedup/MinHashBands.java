package dev.tadka.ingestion.dedup;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * MinHash signatures, each band of which is folded into one key.
 *
 * <p>Rows are signed a batch at a time, with the rows along the inner loops. Those loops are then long and free of
 * branches, and the compiler turns them into vector instructions.
 */
final class MinHashBands {
    static final int PERMUTATIONS = 128;

    private static final int BATCH = 1024;
    private static final int WORDS_AT_ONCE = 4;
    private static final int FOLD = 0x9e3779b1;
    private static final double WANTED_RECALL = 0.99;

    private final int[] multipliers = new int[PERMUTATIONS];
    private final int bands;
    private final int[] minimum = new int[BATCH];
    private final int[] key = new int[BATCH];
    private final long[] rowWords = new long[Deduplicator.MAX_WORDS];

    MinHashBands(double threshold) {
        // An odd multiplier permutes the 32-bit integers. The seed is fixed, as it decides what a corpus holds.
        SplittableRandom random = new SplittableRandom(PERMUTATIONS);
        Arrays.setAll(multipliers, _ -> random.nextInt() | 1);
        bands = bandsFor(threshold);
    }

    /** The widest bands, and so the fewest, in which a pair just at the threshold still meets 99 times in 100. */
    static int bandsFor(double threshold) {
        for (int perBand = PERMUTATIONS; perBand > 1; perBand--) {
            int bands = PERMUTATIONS / perBand;
            if (1 - Math.pow(1 - Math.pow(threshold, Math.floorDiv(PERMUTATIONS, bands)), bands) >= WANTED_RECALL) {
                return bands;
            }
        }
        return PERMUTATIONS;
    }

    /**
     * Gives {@code keys[band][position]}.
     *
     * @param order the row at each position, largest first, so that the rows of a batch are of much the same size
     */
    int[][] keys(WordSets sets, int[] order) {
        int[][] keys = new int[bands][order.length];
        int[][] columns = new int[order.length == 0 ? 0 : width(sets.size(order[0]))][BATCH];
        int perBand = PERMUTATIONS / bands;
        for (int first = 0; first < order.length; first += BATCH) {
            int count = Math.min(BATCH, order.length - first);
            int width = width(sets.size(order[first]));
            for (int lane = 0; lane < count; lane++) {
                fillLane(columns, lane, width, sets.read(order[first + lane], rowWords));
            }
            for (int band = 0; band < bands; band++) {
                Arrays.fill(key, 0);
                for (int permutation = band * perBand; permutation < (band + 1) * perBand; permutation++) {
                    foldMinimum(columns, width, multipliers[permutation]);
                }
                System.arraycopy(key, 0, keys[band], first, count);
            }
        }
        return keys;
    }

    private static int width(int words) {
        return Math.ceilDiv(words, WORDS_AT_ONCE) * WORDS_AT_ONCE;
    }

    /** A short row repeats its last word, which changes no minimum. */
    private void fillLane(int[][] columns, int lane, int width, int size) {
        for (int word = 0; word < width; word++) {
            columns[word][lane] = (int) (rowWords[Math.min(word, size - 1)] >>> 32);
        }
    }

    private void foldMinimum(int[][] columns, int width, int multiplier) {
        Arrays.fill(minimum, Integer.MAX_VALUE);
        for (int word = 0; word < width; word += WORDS_AT_ONCE) {
            lower(minimum, multiplier, columns[word], columns[word + 1], columns[word + 2], columns[word + 3]);
        }
        fold(key, minimum);
    }

    private static void lower(int[] minimum, int multiplier, int[] a, int[] b, int[] c, int[] d) {
        for (int lane = 0; lane < minimum.length; lane++) {
            int ab = Math.min(a[lane] * multiplier, b[lane] * multiplier);
            int cd = Math.min(c[lane] * multiplier, d[lane] * multiplier);
            minimum[lane] = Math.min(minimum[lane], Math.min(ab, cd));
        }
    }

    private static void fold(int[] key, int[] minimum) {
        for (int lane = 0; lane < key.length; lane++) {
            key[lane] = (key[lane] + minimum[lane]) * FOLD;
        }
    }
}
