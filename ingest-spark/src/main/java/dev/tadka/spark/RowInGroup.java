package dev.tadka.spark;

import java.io.Serializable;
import org.apache.spark.Partitioner;
import org.apache.spark.api.java.JavaPairRDD;

/** The key of a shuffle that brings a group's rows together, in their order, with no need for the group to fit in memory. */
record RowInGroup(long group, long row) implements Serializable, Comparable<RowInGroup> {
    @Override
    public int compareTo(RowInGroup other) {
        return group == other.group ? Long.compare(row, other.row) : Long.compare(group, other.group);
    }

    static <T> JavaPairRDD<RowInGroup, T> together(JavaPairRDD<RowInGroup, T> rows, int partitions) {
        return rows.repartitionAndSortWithinPartitions(new ByGroup(partitions));
    }

    private static final class ByGroup extends Partitioner {
        private static final long serialVersionUID = 1;

        private final int partitions;

        ByGroup(int partitions) {
            this.partitions = partitions;
        }

        @Override
        public int numPartitions() {
            return partitions;
        }

        @Override
        public int getPartition(Object key) {
            return Math.floorMod(Long.hashCode(((RowInGroup) key).group()), partitions);
        }
    }
}
