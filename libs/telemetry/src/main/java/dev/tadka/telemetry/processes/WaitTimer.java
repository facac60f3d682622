package dev.tadka.telemetry.processes;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.SynchronizedHistogram;

/**
 * Times the single waits of threads that wait for storage, one thread at a time. It looks every millisecond at how
 * often the thread has been woken, so it needs no privilege, and cannot tell apart waits shorter than that.
 */
public final class WaitTimer implements AutoCloseable {

    private static final long PAUSE_NANOS = 1_000_000;
    private static final Duration WATCH = Duration.ofMillis(100);
    private static final Duration REST = Duration.ofMillis(300);
    private static final int FEWEST_WAITS = 20;

    /** The share of one core that it may take. */
    private static final double BUDGET = 0.007;

    /** @param p99Millis not a number where it lies under what can be seen, or too few waits were timed */
    public record Tail(double p99Millis, double longestMillis) {}

    private final ProcFiles proc;
    private final Supplier<Set<Long>> waiters;
    private final Histogram nanos = new SynchronizedHistogram(2);
    private final Thread thread;
    private volatile long longestNanos;
    private volatile double cpuSeconds;

    public WaitTimer(ProcFiles proc, Supplier<Set<Long>> waiters) {
        this.proc = proc;
        this.waiters = waiters;
        this.thread = Thread.ofPlatform().daemon().name("wait-timer").start(this::watch);
    }

    public Tail tail() {
        long p99 = nanos.getTotalCount() < FEWEST_WAITS ? 0 : nanos.getValueAtPercentile(99);
        return new Tail(millis(Math.min(p99, longestNanos)), millis(longestNanos));
    }

    public double cpuSeconds() {
        return cpuSeconds;
    }

    @Override
    public void close() {
        thread.interrupt();
    }

    private static double millis(long nanos) {
        return nanos < 2 * PAUSE_NANOS ? Double.NaN : nanos / 1e6;
    }

    private void watch() {
        try {
            long started = System.nanoTime();
            for (int round = 0; ; round++) {
                long earned = Math.round(cpuSeconds / BUDGET * 1e9) - (System.nanoTime() - started);
                Thread.sleep(Duration.ofNanos(Math.max(REST.toNanos(), earned)));
                List<Long> threads = List.copyOf(waiters.get());
                if (!threads.isEmpty()) {
                    follow(threads.get(round % threads.size()));
                    cpuSeconds = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
                }
            }
        } catch (InterruptedException closed) {
            // The work has ended.
        }
    }

    private void follow(long waiter) throws InterruptedException {
        long began = System.nanoTime();
        long end = began + WATCH.toNanos();
        long turns = proc.turnsOf(waiter).orElse(-1L);
        // The wait that is under way has no known start, and is more likely a long one, so it counts only as the
        // longest.
        boolean whole = false;
        long lasted = 0;
        long before = 0;
        while (turns >= 0 && began - end < 0) {
            Thread.sleep(Duration.ofNanos(Math.max(PAUSE_NANOS, Math.max(lasted / 20, before / 8))));
            long now = System.nanoTime();
            long turnsNow = proc.turnsOf(waiter).orElse(-1L);
            if (turnsNow == turns) {
                lasted = proc.waitsForStorage(waiter) ? now - began : 0;
                longestNanos = Math.max(longestNanos, lasted);
                began = lasted == 0 ? now : began;
            } else if (turnsNow > turns) {
                if (whole) {
                    nanos.recordValue(lasted);
                    nanos.recordValueWithCount(0, turnsNow - turns - 1);
                }
                // Slow waits need few looks, so enough of them can be watched.
                end = whole && !(nanos.getTotalCount() < FEWEST_WAITS && lasted > 0) ? end : now + WATCH.toNanos();
                before = lasted;
                whole = true;
                began = now;
                lasted = 0;
            }
            turns = turnsNow;
        }
    }
}
