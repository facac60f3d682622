package dev.tadka.telemetry;

import dev.tadka.telemetry.ProcessReading.ThreadReading;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What single threads did between readings, which totals for the process would hide. */
final class ThreadActivity {

    private Map<Long, ThreadReading> previous = Map.of();
    private double busiestSeconds;
    private double queuedSeconds;
    private int readings;
    private int blockedReadings;

    /** Starts counting these threads from their present values. */
    void include(List<ThreadReading> threads) {
        Map<Long, ThreadReading> merged = new HashMap<>(previous);
        threads.forEach(thread -> merged.put(thread.id(), thread));
        previous = merged;
    }

    void add(List<ThreadReading> threads) {
        double busiest = 0;
        for (ThreadReading thread : threads) {
            ThreadReading before = previous.getOrDefault(thread.id(), new ThreadReading(thread.id(), 0, 0, false));
            busiest = Math.max(busiest, thread.cpuSeconds() - before.cpuSeconds());
            queuedSeconds += Math.max(0, thread.queuedSeconds() - before.queuedSeconds());
        }
        // The busiest of each interval, not of the whole phase: serial work often moves from thread to thread.
        busiestSeconds += busiest;
        readings++;
        if (threads.stream().anyMatch(ThreadReading::blocked)) {
            blockedReadings++;
        }
        previous = Map.of();
        include(threads);
    }

    double busiestSeconds() {
        return busiestSeconds;
    }

    double queuedSeconds() {
        return queuedSeconds;
    }

    double blockedShare() {
        return readings == 0 ? 0 : (double) blockedReadings / readings;
    }
}
