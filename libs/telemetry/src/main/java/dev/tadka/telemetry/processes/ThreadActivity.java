package dev.tadka.telemetry.processes;

import dev.tadka.telemetry.processes.ProcessReading.ThreadReading;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What single threads did between readings, which totals for the process would hide. */
public final class ThreadActivity {
    /** @param storageWait of the threads that had work at the end of the interval, the share that waited for storage */
    public record Interval(double busiestSeconds, double storageWait) {}

    private Map<Long, ThreadReading> previous = new HashMap<>();
    private double seconds;
    private double busiestSeconds;
    private double queuedSeconds;
    private double storageWaitSeconds;

    /** Starts counting these threads from their present values. */
    public void include(List<ThreadReading> threads) {
        threads.forEach(thread -> previous.put(thread.id(), thread));
    }

    /** @param observers how many of the running threads are only running to take this reading */
    public Interval add(List<ThreadReading> threads, double intervalSeconds, int observers) {
        double busiest = 0;
        for (ThreadReading thread : threads) {
            ThreadReading before = previous.getOrDefault(thread.id(), new ThreadReading(thread.id(), 0, 0, 'S'));
            busiest = Math.max(busiest, thread.cpuSeconds() - before.cpuSeconds());
            queuedSeconds += Math.max(0, thread.queuedSeconds() - before.queuedSeconds());
        }
        long blocked = threads.stream().filter(thread -> thread.state() == 'D').count();
        long running = Math.max(
                0, threads.stream().filter(thread -> thread.state() == 'R').count() - observers);
        double storageWait = blocked == 0 ? 0 : (double) blocked / (blocked + running);
        seconds += intervalSeconds;
        // The busiest of each interval, not of the whole phase: serial work often moves from thread to thread.
        busiestSeconds += Math.min(busiest, intervalSeconds);
        storageWaitSeconds += storageWait * intervalSeconds;
        previous = new HashMap<>();
        include(threads);
        return new Interval(busiest, storageWait);
    }

    public double busiestThreadShare() {
        return share(busiestSeconds);
    }

    public double coresQueued() {
        return share(queuedSeconds);
    }

    public double storageWait() {
        return share(storageWaitSeconds);
    }

    private double share(double part) {
        return seconds == 0 ? 0 : part / seconds;
    }
}
