package dev.tadka.telemetry.processes;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One process's counters at one moment.
 *
 * @param reapedCpuSeconds CPU time of the children that have ended and been waited for
 * @param io null when the kernel keeps it from us; it includes reaped children
 * @param copiedBytes what its read calls took or its write calls gave, whichever is more. FUSE shows nowhere else
 * @param allowedCores such as {@code 0-3,8}; empty where that is not known
 */
public record ProcessReading(
        long pid,
        String name,
        double ownCpuSeconds,
        double reapedCpuSeconds,
        long residentBytes,
        @Nullable Io io,
        long copiedBytes,
        String allowedCores,
        List<ThreadReading> threads) {

    /** Bytes that went to or came from a block device, so a read from the page cache is not among them. */
    public record Io(long readBytes, long writtenBytes) {}

    /**
     * @param queuedSeconds time spent ready to run while no core was free
     * @param state {@code R} when it runs or could, {@code D} in any wait for storage, and {@code S} in any other wait
     */
    public record ThreadReading(long id, double cpuSeconds, double queuedSeconds, char state) {

        public boolean waitsForStorage() {
            return state == 'D';
        }
    }

    /** @param writing null where it is open for reading too */
    public record AwaitedFile(Path path, @Nullable Boolean writing) {}

    /** What is left of an observer, whose own work is not counted. */
    ProcessReading ofItsChildrenAlone() {
        return new ProcessReading(pid, name, 0, reapedCpuSeconds, 0, io, 0, "", List.of());
    }
}
