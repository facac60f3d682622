package dev.tadka.ingestion.dedup;

import java.util.Arrays;

/** One walk over the rows, largest first, in which each is kept unless it repeats a row that was kept before it. */
final class Matching {
    /** A bucket of nothing but "salt, cup, of" is crowded and says little. A real repeat also shares quieter ones. */
    static final int CANDIDATES_PER_BUCKET = 32;

    private final WordSets sets;
    private final int[] groups;
    private final int[] order;
    private final double threshold;
    private final Buckets buckets;
    private final long[] parityAt;
    private long candidates;

    Matching(WordSets sets, int[] groups, int[] order, double threshold) {
        this.sets = sets;
        this.groups = groups;
        this.order = order;
        this.threshold = threshold;
        buckets = new Buckets(new MinHashBands(threshold).keys(sets, order));
        parityAt = new long[order.length];
        Arrays.setAll(parityAt, position -> sets.parity(order[position]));
    }

    Repeats run() {
        int[] originals = new int[order.length];
        Arrays.setAll(originals, row -> row);
        int firstInReach = 0;
        int size = 0;
        int maxDifference = 0;
        for (int position = 0; position < order.length; position++) {
            if (sets.size(order[position]) != size) {
                size = sets.size(order[position]);
                // A larger set cannot be similar enough, even if it holds every word of this one.
                while ((double) size / sets.size(order[firstInReach]) < threshold) {
                    firstInReach++;
                }
                maxDifference = (int) Math.ceil(sets.size(order[firstInReach]) * 2 * (1 - threshold) / (1 + threshold));
            }
            int original = originalOf(position, firstInReach, maxDifference);
            if (original != Buckets.NONE) {
                originals[order[position]] = order[original];
                buckets.drop(position);
            }
        }
        return new Repeats(originals, candidates);
    }

    private int originalOf(int position, int firstInReach, int maxDifference) {
        long parity = parityAt[position];
        for (int band = 0; band < buckets.bands(); band++) {
            int other = buckets.before(band, position);
            for (int tried = 0; other >= firstInReach && tried < CANDIDATES_PER_BUCKET; tried++) {
                candidates++;
                if (Long.bitCount(parity ^ parityAt[other]) <= maxDifference && same(order[position], order[other])) {
                    return other;
                }
                other = buckets.before(band, other);
            }
        }
        return Buckets.NONE;
    }

    private boolean same(int row, int other) {
        return groups[row] == groups[other] && sets.jaccard(row, other) >= threshold;
    }
}
