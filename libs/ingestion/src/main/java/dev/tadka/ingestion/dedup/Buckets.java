package dev.tadka.ingestion.dedup;

import java.util.Arrays;
import java.util.BitSet;

/** The LSH index: in each band, every position points to the one before it in its bucket. */
final class Buckets {
    static final int NONE = -1;

    private final int[][] previous;
    private final BitSet dropped = new BitSet();

    /** Takes the keys over, and turns them into the links in place. */
    Buckets(int[][] keys) {
        int bits = Integer.SIZE - Integer.numberOfLeadingZeros(keys[0].length) + 1;
        int[] newest = new int[1 << bits];
        for (int[] band : keys) {
            Arrays.fill(newest, NONE);
            link(band, newest, Integer.SIZE - bits);
        }
        previous = keys;
    }

    /** Only equal keys are linked, so which rows meet does not turn on how many others there are. A cluster relies on that. */
    private static void link(int[] band, int[] newest, int shift) {
        int[] keys = band.clone();
        for (int position = 0; position < band.length; position++) {
            int slot = keys[position] >>> shift;
            while (newest[slot] != NONE && keys[newest[slot]] != keys[position]) {
                slot = (slot + 1) & (newest.length - 1);
            }
            band[position] = newest[slot];
            newest[slot] = position;
        }
    }

    int bands() {
        return previous.length;
    }

    /** The nearest earlier position in the same bucket that was not dropped, or {@link #NONE}. */
    int before(int band, int position) {
        int earlier = previous[band][position];
        return earlier != NONE && dropped.get(earlier) ? previous[band][earlier] : earlier;
    }

    /** Takes a position out of its buckets. Called in rising order, so any run of repeats is passed in one step. */
    void drop(int position) {
        for (int band = 0; band < previous.length; band++) {
            previous[band][position] = before(band, position);
        }
        dropped.set(position);
    }
}
