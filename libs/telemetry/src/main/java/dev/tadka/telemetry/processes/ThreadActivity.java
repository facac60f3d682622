package dev.tadka.telemetry.processes;

import dev.tadka.telemetry.processes.ProcessReading.ThreadReading;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What single threads did between readings, which totals for the process would hide. */
public final class ThreadActivity {

    /**
     * @param queuedSeconds of all threads together
     * @param storageSeconds the part of the interval that infinitely fast storage would have saved
     */
    public record Interval(double busiestSeconds, double queuedSeconds, double storageSeconds) {}

    private Map<Long, ThreadReading> previous = new HashMap<>();
    private Set<Long> lastSleptOnStorage = new HashSet<>();

    /** Starts counting these threads from their present values. */
    public void include(List<ThreadReading> threads) {
        threads.forEach(thread -> previous.put(thread.id(), thread));
    }

    /**
     * The kernel counts how long a thread ran and queued. The rest it slept, and that is put down to whatever it was
     * last seen asleep in. Counting states alone would miss the waits of a thread that mostly queues for a core.
     */
    public Interval add(List<ThreadReading> threads, double seconds) {
        double busiest = 0;
        double queued = 0;
        double awake = 0;
        double blocked = 0;
        Set<Long> onStorage = new HashSet<>();
        for (ThreadReading thread : threads) {
            ThreadReading before = previous.getOrDefault(thread.id(), new ThreadReading(thread.id(), 0, 0, 'S'));
            double ran = Math.clamp(thread.cpuSeconds() - before.cpuSeconds(), 0, seconds);
            double stood = Math.max(0, thread.queuedSeconds() - before.queuedSeconds());
            busiest = Math.max(busiest, ran);
            queued += stood;
            awake += ran + stood;
            if (thread.waitsForStorage() || (thread.state() == 'R' && lastSleptOnStorage.contains(thread.id()))) {
                onStorage.add(thread.id());
                blocked += Math.max(0, seconds - ran - stood);
            }
        }
        lastSleptOnStorage = onStorage;
        previous = new HashMap<>();
        include(threads);
        return new Interval(busiest, queued, blocked == 0 ? 0 : blocked * Math.min(1, seconds / (blocked + awake)));
    }

    /** Those that were last seen asleep in a wait for storage. */
    public Set<Long> storageWaiters() {
        return Set.copyOf(lastSleptOnStorage);
    }
}
