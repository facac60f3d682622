package dev.tadka.telemetry.calibration;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.telemetry.calibration.StorageLoad.Access;
import dev.tadka.telemetry.calibration.StorageLoad.Operation;
import dev.tadka.telemetry.sources.Host;
import dev.tadka.telemetry.sources.Mounts;
import dev.tadka.telemetry.sources.Mounts.Mount;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * What the storage under a folder delivers in a burst: throughput in 1 MiB blocks and IOPS in 4 KiB ones, by concurrency.
 *
 * @param device the drives below the folder, separated by commas, or the source of a network mount
 * @param sustainedWriteBytesPerSecond the rate once its caches were full; null unless that was measured
 */
public record FolderCeiling(
        String folder,
        String mountPoint,
        String fileSystem,
        String device,
        Instant measuredAt,
        List<LoadResult> results,
        @Nullable Double sustainedWriteBytesPerSecond) {

    private static final List<Integer> LARGE_BLOCK_THREADS = List.of(1, 2, 4, 8, 16);
    private static final List<Integer> SMALL_BLOCK_THREADS = List.of(1, StorageLoad.DEEP_QUEUE);

    private static final long GLANCE_BYTES = 256L << 20;
    private static final Duration GLANCE_LOAD = Duration.ofMillis(700);

    public FolderCeiling {
        results = List.copyOf(results);
    }

    /** Takes at most {@code maxBytes} of space, and about {@code total} of time. */
    public static FolderCeiling measure(Path folder, long maxBytes, Duration total)
            throws IOException, InterruptedException {
        return measure(Host.fromEnvironment(), Clock.systemUTC(), folder, maxBytes, total);
    }

    static FolderCeiling measure(Host host, Clock clock, Path folder, long maxBytes, Duration total)
            throws IOException, InterruptedException {
        long deadline = System.nanoTime() + total.toNanos();
        int loads = 2 * (LARGE_BLOCK_THREADS.size() + SMALL_BLOCK_THREADS.size());
        List<LoadResult> results = new ArrayList<>();
        try (StorageProbe probe = StorageProbe.open(host, folder, maxBytes, total.dividedBy(4))) {
            for (Access access : Access.values()) {
                boolean large = access == Access.SEQUENTIAL;
                for (Operation operation : Operation.values()) {
                    for (int threads : large ? LARGE_BLOCK_THREADS : SMALL_BLOCK_THREADS) {
                        // Each load gets an equal part of what is left, so that start-up costs do not add up.
                        long millis = (deadline - System.nanoTime()) / 1_000_000 / (loads - results.size());
                        Duration part = Duration.ofMillis(Math.max(20, millis));
                        results.add(probe.run(
                                large
                                        ? StorageLoad.streams(operation, threads, part)
                                        : StorageLoad.smallRequests(operation, threads, part)));
                    }
                }
            }
        }
        return of(host, clock, folder, results);
    }

    /** A burst of large writes and reads, in about two seconds. Empty where the folder cannot be written. */
    public static Optional<FolderCeiling> glance(Path folder) {
        Host host = Host.fromEnvironment();
        List<LoadResult> results = new ArrayList<>();
        try (StorageProbe probe = StorageProbe.open(host, folder, GLANCE_BYTES, GLANCE_LOAD)) {
            for (Operation operation : Operation.values()) {
                results.add(probe.run(StorageLoad.streams(operation, StorageLoad.USUAL_STREAMS, GLANCE_LOAD)));
            }
            return Optional.of(of(host, Clock.systemUTC(), folder, results));
        } catch (IOException cannotWrite) {
            return Optional.empty();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }

    private static FolderCeiling of(Host host, Clock clock, Path folder, List<LoadResult> results) throws IOException {
        Mount mount = mountOf(host, folder);
        return new FolderCeiling(
                folder.toRealPath().toString(),
                mount.mountPoint(),
                mount.fileSystem(),
                mount.drives().isEmpty() ? mount.source() : String.join(",", mount.drives()),
                clock.instant().truncatedTo(ChronoUnit.SECONDS),
                results,
                null);
    }

    public FolderCeiling sustaining(double bytesPerSecond) {
        return new FolderCeiling(folder, mountPoint, fileSystem, device, measuredAt, results, bytesPerSecond);
    }

    /** Off Linux the mount is unknown, and the folder stands for it. */
    static Mount mountOf(Host host, Path folder) {
        return Mounts.holding(host, folder)
                .optional()
                .orElseGet(() ->
                        new Mount(folder.toAbsolutePath().normalize().toString(), "unknown", "", List.of(), List.of()));
    }

    public double readBytesPerSecond() {
        return best(Operation.READ, Access.SEQUENTIAL, Integer.MAX_VALUE, LoadResult::bytesPerSecond);
    }

    /** The sustained rate, where that is known. */
    public double writeBytesPerSecond() {
        return requireNonNullElse(sustainedWriteBytesPerSecond, writeBytesPerSecond(Integer.MAX_VALUE));
    }

    /** The best that was measured with at most this many threads. */
    public double writeBytesPerSecond(int writers) {
        return best(Operation.WRITE, Access.SEQUENTIAL, writers, LoadResult::bytesPerSecond);
    }

    public double readIops() {
        return best(Operation.READ, Access.RANDOM, Integer.MAX_VALUE, LoadResult::iops);
    }

    public double writeIops() {
        return best(Operation.WRITE, Access.RANDOM, Integer.MAX_VALUE, LoadResult::iops);
    }

    private double best(Operation operation, Access access, int mostThreads, ToDoubleFunction<LoadResult> rate) {
        return results.stream()
                .filter(result -> result.operation() == operation
                        && result.access() == access
                        && result.concurrency() <= mostThreads)
                .mapToDouble(rate)
                .max()
                .orElse(0);
    }
}
