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

    /** Unlike keys may share a slot. That only proposes a pair which the exact check turns down. */
    private static void link(int[] band, int[] newest, int shift) {
        for (int position = 0; position < band.length; position++) {
            int slot = band[position] >>> shift;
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
