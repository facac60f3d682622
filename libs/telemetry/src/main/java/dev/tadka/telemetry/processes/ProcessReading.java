package dev.tadka.telemetry.processes;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One process's counters at one moment.
 *
 * @param reapedCpuSeconds CPU time of the children that have ended and been waited for
 * @param io null when the kernel keeps it from us; it includes reaped children
 */
public record ProcessReading(
        double ownCpuSeconds,
        double reapedCpuSeconds,
        long residentBytes,
        @Nullable Io io,
        List<ThreadReading> threads) {

    /** Bytes that went to or came from a block device, so a read from the page cache is not among them. */
    public record Io(long readBytes, long writtenBytes) {}

    /**
     * @param queuedSeconds time spent ready to run while no core was free
     * @param state {@code R} when it runs or could; {@code D} in uninterruptible sleep, nearly always for storage
     */
    public record ThreadReading(long id, double cpuSeconds, double queuedSeconds, char state) {}
}
