package dev.tadka.spark;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import scala.Tuple2;

/** Walks through the rows of each bucket, and links those that are similar enough to be one recipe. */
final class SimilarRows {
    /** Twice what one machine looks back over, since it passes over the rows that it has dropped. */
    private static final int REMEMBERED = 64;

    /** @param first the first row that it is linked with, through any number of others */
    private record Seen(Set<String> words, long first) {}

    private SimilarRows() {}

    static List<Tuple2<Long, Long>> links(Iterator<Tuple2<RowInGroup, String>> rows, double similarity) {
        var links = new ArrayList<Tuple2<Long, Long>>();
        Deque<Seen> seen = new ArrayDeque<>();
        long bucket = 0;
        while (rows.hasNext()) {
            Tuple2<RowInGroup, String> next = rows.next();
            if (next._1().group() != bucket) {
                bucket = next._1().group();
                seen.clear();
            }
            long row = next._1().row();
            Set<String> words = new HashSet<>(List.of(next._2().split("\n", -1)));
            var linked = new TreeSet<Long>();
            boolean isNew = true;
            for (Seen other : seen) {
                isNew &= !words.equals(other.words());
                if (!linked.contains(other.first()) && jaccard(words, other.words()) >= similarity) {
                    linked.add(other.first());
                    links.add(new Tuple2<>(row, other.first()));
                }
            }
            // A thousand copies of one recipe must not push the others out.
            if (isNew) {
                seen.addFirst(new Seen(words, linked.isEmpty() ? row : linked.first()));
            }
            if (seen.size() > REMEMBERED) {
                seen.removeLast();
            }
        }
        return links;
    }

    private static double jaccard(Set<String> one, Set<String> other) {
        int shared = 0;
        for (String word : one) {
            shared += other.contains(word) ? 1 : 0;
        }
        return (double) shared / (one.size() + other.size() - shared);
    }
}
