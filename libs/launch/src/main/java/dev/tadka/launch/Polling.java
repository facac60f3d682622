package dev.tadka.launch;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Waiting for something that can only be polled. */
public final class Polling {

    private Polling() {}

    /** Returns true as soon as the condition holds, or false when the time is up. */
    public static boolean until(BooleanSupplier condition, Duration limit, Duration poll) throws InterruptedException {
        long started = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (Duration.ofNanos(System.nanoTime() - started).compareTo(limit) >= 0) {
                return false;
            }
            Thread.sleep(poll);
        }
        return true;
    }

    /** For cleaning up, which a cancelled job does from an interrupted thread. The interrupt is kept. */
    public static boolean untilEvenIfInterrupted(BooleanSupplier condition, Duration limit, Duration poll) {
        long started = System.nanoTime();
        boolean interrupted = Thread.interrupted();
        try {
            while (true) {
                try {
                    return until(condition, limit.minusNanos(System.nanoTime() - started), poll);
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
