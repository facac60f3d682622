package dev.tadka.spark;

import dev.tadka.ingestion.dedup.Deduplicator;
import dev.tadka.ingestion.dedup.Repeats;
import dev.tadka.ingestion.passes.RecipeIds;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.storage.StorageLevel;
import scala.Tuple2;

/**
 * Finds the duplicates that one machine would. Its rule is a walk in one order over all rows, but a row's fate turns only on
 * those that similarity links it with. So the linked rows are brought together, and that very rule is run on each lot.
 */
final class ClusterDuplicates {
    private final double similarity;
    private final int partitions;
    private final BySplit bySplit;
    private final JavaPairRDD<Long, RowSignature> signatures;

    private record Original(long row, long content) implements Serializable {}

    ClusterDuplicates(JavaSparkContext spark, PlanInTransit plan, List<String> tagged) {
        double threshold = plan.plan().similarity();
        this.similarity = threshold;
        this.partitions = tagged.size();
        this.bySplit = new BySplit(partitions);
        this.signatures = JavaPairRDD.fromJavaRDD(spark.parallelize(tagged, partitions)
                        .mapPartitionsWithIndex(
                                (split, file) -> RowSignature.ofSplit(split, Path.of(file.next()), threshold)
                                        .iterator(),
                                false))
                .partitionBy(bySplit)
                .persist(StorageLevel.DISK_ONLY());
    }

    /** One partition for each split. A row that is kept under its plain id has none. */
    JavaRDD<RowVerdict> verdicts() {
        JavaPairRDD<Long, Integer> copies = laterCopies().partitionBy(bySplit);
        JavaPairRDD<Long, String> keptIds = originals(lots(links()))
                .mapToPair(repeat -> new Tuple2<>(
                        repeat._2().row(), new Tuple2<>(repeat._1(), repeat._2().content())))
                .leftOuterJoin(copies, bySplit)
                .values()
                .mapToPair(found -> new Tuple2<>(
                        found._1()._1(),
                        RecipeIds.of(found._1()._2(), found._2().orElse(1))));
        return copies.fullOuterJoin(keptIds, bySplit)
                .map(row -> new RowVerdict(
                        row._1(), row._2()._1().orElse(1), row._2()._2().orNull()));
    }

    /** The number of each word-for-word copy after the first. */
    private JavaPairRDD<Long, Integer> laterCopies() {
        return RowInGroup.together(
                        signatures.mapToPair(
                                row -> new Tuple2<>(new RowInGroup(row._2().content(), row._1()), true)),
                        partitions)
                .keys()
                .mapPartitionsToPair(rows -> {
                    var later = new ArrayList<Tuple2<Long, Integer>>();
                    RowInGroup before = null;
                    int copy = 1;
                    while (rows.hasNext()) {
                        RowInGroup row = rows.next();
                        copy = before != null && before.group() == row.group() ? copy + 1 : 1;
                        if (copy > 1) {
                            later.add(new Tuple2<>(row.row(), copy));
                        }
                        before = row;
                    }
                    return later.iterator();
                });
    }

    /** Most buckets hold one row, so the words are sent only to those that hold more. */
    private JavaPairRDD<Long, Long> links() {
        double threshold = similarity;
        JavaPairRDD<Long, Long> shared = signatures
                .flatMapToPair(row -> LongStream.of(row._2().buckets())
                        .mapToObj(bucket -> new Tuple2<>(bucket, row._1()))
                        .iterator())
                .groupByKey(new HashPartitioner(partitions))
                .flatMapToPair(bucket -> {
                    var rows = new ArrayList<Tuple2<Long, Long>>();
                    bucket._2().forEach(row -> rows.add(new Tuple2<>(row, bucket._1())));
                    return rows.size() > 1 ? rows.iterator() : Collections.emptyIterator();
                });
        JavaPairRDD<RowInGroup, String> words = signatures
                .join(shared, bySplit)
                .mapToPair(row -> new Tuple2<>(
                        new RowInGroup(row._2()._2(), row._1()), row._2()._1().words()));
        return RowInGroup.together(words, partitions)
                .mapPartitionsToPair(rows -> SimilarRows.links(rows, threshold).iterator());
    }

    /** Each linked row with the lowest row that it can reach. That spreads one link further in each round. */
    private JavaPairRDD<Long, Long> lots(JavaPairRDD<Long, Long> links) {
        JavaPairRDD<Long, Long> bothWays = links.flatMapToPair(
                        link -> List.of(link, link.swap()).iterator())
                .distinct(partitions)
                .partitionBy(bySplit)
                .persist(StorageLevel.DISK_ONLY());
        JavaPairRDD<Long, Long> lowest = bothWays.mapToPair(
                        link -> new Tuple2<>(link._1(), Math.min(link._1(), link._2())))
                .reduceByKey(bySplit, Math::min);
        while (true) {
            JavaPairRDD<Long, Long> next = JavaPairRDD.fromJavaRDD(
                            bothWays.join(lowest, bySplit).values())
                    .union(lowest)
                    .reduceByKey(bySplit, Math::min);
            if (next.join(lowest, bySplit)
                            .values()
                            .filter(both -> !both._1().equals(both._2()))
                            .count()
                    == 0) {
                return lowest;
            }
            lowest = next;
        }
    }

    private JavaPairRDD<Long, Original> originals(JavaPairRDD<Long, Long> lots) {
        double threshold = similarity;
        JavaPairRDD<RowInGroup, RowSignature> linked = signatures
                .join(lots, bySplit)
                .mapToPair(row -> new Tuple2<>(
                        new RowInGroup(row._2()._2(), row._1()), row._2()._1()));
        return RowInGroup.together(linked, partitions)
                .mapPartitionsToPair(rows -> byTheRule(rows, threshold).iterator());
    }

    private static List<Tuple2<Long, Original>> byTheRule(
            Iterator<Tuple2<RowInGroup, RowSignature>> linked, double similarity) throws IOException {
        var rows = new ArrayList<Original>();
        Map<String, Integer> groups = new HashMap<>();
        Repeats repeats;
        try (var deduplicator = new Deduplicator(similarity, Path.of(System.getProperty("java.io.tmpdir")))) {
            while (linked.hasNext()) {
                Tuple2<RowInGroup, RowSignature> next = linked.next();
                RowSignature row = next._2();
                deduplicator.add(row.wordList(), groups.computeIfAbsent(row.group(), _ -> groups.size()), row.rank());
                rows.add(new Original(next._1().row(), row.content()));
            }
            repeats = deduplicator.finish();
        }
        return IntStream.range(0, rows.size())
                .filter(repeats::isRepeat)
                .mapToObj(at -> new Tuple2<>(rows.get(at).row(), rows.get(repeats.originalOf(at))))
                .toList();
    }
}
