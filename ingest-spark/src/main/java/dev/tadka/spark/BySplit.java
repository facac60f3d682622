package dev.tadka.spark;

import org.apache.spark.Partitioner;

/** A row's number holds its split and its place in that, so numbers rise in the order in which one machine reads. */
final class BySplit extends Partitioner {
    private static final long serialVersionUID = 1;

    private final int splits;

    BySplit(int splits) {
        this.splits = splits;
    }

    static long row(int split, int place) {
        return ((long) split << Integer.SIZE) | place;
    }

    static int placeOf(long row) {
        return (int) row;
    }

    @Override
    public int numPartitions() {
        return splits;
    }

    @Override
    public int getPartition(Object row) {
        return (int) ((Long) row >>> Integer.SIZE);
    }
}
