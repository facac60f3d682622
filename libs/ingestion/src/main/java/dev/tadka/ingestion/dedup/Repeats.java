package dev.tadka.ingestion.dedup;

import java.util.stream.IntStream;

/** Which rows repeat which. Rows are numbered from 0 in the order in which they were added. */
public final class Repeats {
    private final int[] originals;
    private final long candidates;

    Repeats(int[] originals, long candidates) {
        this.originals = originals;
        this.candidates = candidates;
    }

    public int rows() {
        return originals.length;
    }

    public boolean isRepeat(int row) {
        return originals[row] != row;
    }

    /** The kept row that stands for this one. For a kept row that is itself. */
    public int originalOf(int row) {
        return originals[row];
    }

    public int count() {
        return (int) IntStream.range(0, rows()).filter(this::isRepeat).count();
    }

    /** How many pairs the index proposed. It grows no faster than the rows do. */
    public long candidates() {
        return candidates;
    }
}
