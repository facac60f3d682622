package dev.tadka.gen.rows;

import com.dynatrace.hash4j.similarity.ElementHashProvider;
import com.dynatrace.hash4j.similarity.SimilarityHasher;
import com.dynatrace.hash4j.similarity.SimilarityHashing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;

/**
 * Finds the earlier answers whose words have a Jaccard similarity of 0.85 or more with a new one. MinHash bands propose
 * candidates (16 bands of 8 propose 99.4% of pairs at the threshold), and the word sets decide. For one thread.
 *
 * @param <T> what is remembered about each answer
 */
final class SimilarAnswers<T> {
    private static final double THRESHOLD = 0.85;
    private static final int BANDS = 16;
    private static final int BAND_BYTES = 8;
    private static final int BUCKETS = 1 << 17;
    /** Keeps a teacher with a small vocabulary from making the search quadratic. */
    private static final int DEEPEST_LOOK = 64;

    private static final int NONE = -1;

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and boxed numbers would not fit 100,000 rows.
    private record Entry<T>(long[] words, int[] earlierInBucket, T label) {}

    private final SimilarityHasher hasher =
            SimilarityHashing.minHash(BANDS * BAND_BYTES, Byte.SIZE).createHasher();
    private final List<Entry<T>> entries = new ArrayList<>();
    private final int[] newestInBucket = new int[BANDS * BUCKETS];

    SimilarAnswers() {
        Arrays.fill(newestInBucket, NONE);
    }

    void add(long[] words, T label) {
        int[] buckets = buckets(words);
        int[] earlier = new int[buckets.length];
        for (int band = 0; band < buckets.length; band++) {
            earlier[band] = newestInBucket[buckets[band]];
            newestInBucket[buckets[band]] = entries.size();
        }
        entries.add(new Entry<>(words, earlier, label));
    }

    List<T> similarTo(long[] words) {
        var found = new LinkedHashSet<T>();
        int[] buckets = buckets(words);
        for (int band = 0; band < buckets.length; band++) {
            int position = newestInBucket[buckets[band]];
            for (int depth = 0; position != NONE && depth < DEEPEST_LOOK; depth++) {
                Entry<T> entry = entries.get(position);
                if (similarity(words, entry.words) >= THRESHOLD) {
                    found.add(entry.label);
                }
                position = entry.earlierInBucket[band];
            }
        }
        return List.copyOf(found);
    }

    private int[] buckets(long[] words) {
        if (words.length == 0) {
            return new int[0];
        }
        byte[] signature = hasher.compute(ElementHashProvider.ofValues(words));
        int[] buckets = new int[BANDS];
        for (int band = 0; band < BANDS; band++) {
            int hash = Arrays.hashCode(Arrays.copyOfRange(signature, band * BAND_BYTES, (band + 1) * BAND_BYTES));
            buckets[band] = band * BUCKETS + Math.floorMod(hash, BUCKETS);
        }
        return buckets;
    }

    private static double similarity(long[] first, long[] second) {
        int shared = 0;
        int i = 0;
        int j = 0;
        while (i < first.length && j < second.length) {
            int order = Long.compare(first[i], second[j]);
            shared += order == 0 ? 1 : 0;
            i += order <= 0 ? 1 : 0;
            j += order >= 0 ? 1 : 0;
        }
        return (double) shared / (first.length + second.length - shared);
    }
}
