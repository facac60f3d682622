package dev.tadka.telemetry.calibration;

import dev.tadka.telemetry.Figure;
import java.util.Arrays;

/** Counts times in buckets that are 1% apart, so that any number of requests takes the same memory. */
final class LatencyHistogram {

    private static final double STEP = Math.log(1.01);

    // Enough for an hour, in nanoseconds.
    private final long[] counts = new long[2910];
    private long requests;
    private long longestNanos;

    void add(long nanos) {
        counts[Math.min(counts.length - 1, (int) (Math.log((double) Math.max(1, nanos)) / STEP))]++;
        requests++;
        longestNanos = Math.max(longestNanos, nanos);
    }

    void addAll(LatencyHistogram other) {
        Arrays.setAll(counts, bucket -> counts[bucket] + other.counts[bucket]);
        requests += other.requests;
        longestNanos = Math.max(longestNanos, other.longestNanos);
    }

    long requests() {
        return requests;
    }

    Latency latency() {
        return new Latency(millis(0.5), millis(0.99), millis(0.999), Figure.rounded(longestNanos / 1e6));
    }

    private double millis(double share) {
        int bucket = 0;
        for (long seen = counts[0]; seen < share * requests; seen += counts[bucket]) {
            bucket++;
        }
        return Figure.rounded(Math.min((double) longestNanos, Math.exp((bucket + 0.5) * STEP)) / 1e6);
    }
}
