package dev.tadka.telemetry.calibration;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;

/**
 * How fast all cores together can read memory, which is what decoding does with a model's weights. A GPU's own memory
 * cannot be measured from here.
 */
public final class MemoryBandwidth {

    private static final long FEWEST_BYTES = 16 << 20;
    private static final int LONGS_IN_A_CHUNK = 1 << 17;
    private static final int LONGS_IN_A_CACHE_LINE = 8;

    private MemoryBandwidth() {}

    /**
     * Bytes a second, in the best of the rounds that fit the time.
     *
     * @param maxBytes to be well above the size of the processor's caches; at most half of the free heap is taken
     */
    public static double measure(long maxBytes, Duration time) throws InterruptedException {
        if (maxBytes < FEWEST_BYTES) {
            throw new IllegalArgumentException("Measuring memory needs at least 16 MiB.");
        }
        long deadline = System.nanoTime() + time.toNanos();
        Runtime runtime = Runtime.getRuntime();
        int threads = runtime.availableProcessors();
        long bytes = Math.min(maxBytes, (runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory()) / 2);
        int chunks = (int) Math.max(1, bytes / threads / Long.BYTES / LONGS_IN_A_CHUNK);
        List<Callable<Long>> sweeps = new ArrayList<>();
        for (int thread = 0; thread < threads; thread++) {
            long[][] memory = new long[chunks][LONGS_IN_A_CHUNK];
            // Pages that were never written all map to one page of zeros, which stays in the cache.
            Stream.of(memory).forEach(chunk -> Arrays.fill(chunk, deadline));
            sweeps.add(() -> Stream.of(memory).mapToLong(MemoryBandwidth::sweep).sum());
        }
        long fastest = Long.MAX_VALUE;
        try (ExecutorService pool = Executors.newFixedThreadPool(threads)) {
            do {
                long started = System.nanoTime();
                pool.invokeAll(sweeps);
                fastest = Math.min(fastest, System.nanoTime() - started);
            } while (System.nanoTime() - deadline < 0);
        }
        return Math.rint((double) threads * chunks * LONGS_IN_A_CHUNK * Long.BYTES / (fastest / 1e9));
    }

    // One load brings in a whole cache line, so the result does not depend on whether the compiler vectorises.
    private static long sweep(long[] chunk) {
        int quarter = chunk.length / 4;
        long sum = 0;
        for (int index = 0; index < quarter; index += LONGS_IN_A_CACHE_LINE) {
            sum += chunk[index] + chunk[index + quarter] + chunk[index + 2 * quarter] + chunk[index + 3 * quarter];
        }
        return sum;
    }
}
