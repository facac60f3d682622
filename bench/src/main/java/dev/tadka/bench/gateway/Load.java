package dev.tadka.bench.gateway;

import dev.tadka.bench.Quantiles;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;

/** Callers who each send their next request as soon as the last is answered. Runs add up. */
final class Load {
    private final Call call;
    private final int callers;
    private final Queue<Double> millis = new ConcurrentLinkedQueue<>();
    private final AtomicLong failures = new AtomicLong();
    private double seconds;

    Load(Call call, int callers) {
        this.call = call;
        this.callers = callers;
    }

    Load run(Duration length) {
        long started = System.nanoTime();
        try (var threads =
                Executors.newThreadPerTaskExecutor(Thread.ofPlatform().factory())) {
            for (int caller = 0; caller < callers; caller++) {
                threads.execute(() -> callUntil(started + length.toNanos()));
            }
        }
        seconds += (System.nanoTime() - started) / 1e9;
        return this;
    }

    Quantiles millis() {
        return new Quantiles(millis.stream().mapToDouble(Double::doubleValue));
    }

    double perSecond() {
        return answered() / seconds;
    }

    long answered() {
        return millis.size();
    }

    long failures() {
        return failures.get();
    }

    private void callUntil(long endNanos) {
        for (long sent = System.nanoTime(); sent - endNanos < 0; sent = System.nanoTime()) {
            if (call.succeeds()) {
                millis.add((System.nanoTime() - sent) / 1e6);
            } else {
                failures.incrementAndGet();
            }
        }
    }
}
