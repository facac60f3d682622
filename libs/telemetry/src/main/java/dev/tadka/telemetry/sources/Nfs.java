package dev.tadka.telemetry.sources;

import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.stream.Stream;

/** NFS mounts, from {@code /proc/self/mountstats}. */
public final class Nfs {

    /**
     * @param readBytes read from the server, as against from the client's cache
     * @param queuedSeconds time that requests waited in the client
     * @param roundTripSeconds time that they spent in the network and the server
     */
    public record Mount(
            String mountPoint,
            long readBytes,
            long writtenBytes,
            long operations,
            long retransmissions,
            double queuedSeconds,
            double roundTripSeconds) {}

    private Nfs() {}

    public static SourceReading<List<Mount>> read(Host host) {
        return SourceReading.of(() -> {
            List<Mount> mounts = mountsIn(Text.of(host.proc().resolve("self/mountstats")));
            if (mounts.isEmpty()) {
                // An agent in a pod has mounts of its own, and the node's are those of its first process.
                mounts = mountsIn(Text.orEmpty(host.proc().resolve("1/mountstats")));
            }
            if (mounts.isEmpty()) {
                throw new NoSuchFileException("NFS mount");
            }
            return mounts;
        });
    }

    private static List<Mount> mountsIn(String mountstats) {
        return !mountstats.contains(" with fstype nfs")
                ? List.of()
                : Stream.of(mountstats.split("(?m)^device "))
                        .filter(block -> block.contains(" with fstype nfs") && block.contains("\tbytes:"))
                        .map(block -> mount(Text.rows(block)))
                        .toList();
    }

    private static Mount mount(List<List<String>> rows) {
        List<String> bytes = rows.stream()
                .filter(row -> row.getFirst().equals("bytes:"))
                .findFirst()
                .orElseThrow();
        List<List<String>> operations = rows.stream()
                .dropWhile(row -> !row.getFirst().equals("per-op"))
                .filter(row -> row.size() >= 9)
                .toList();
        return new Mount(
                Mounts.unescaped(rows.getFirst().get(3)),
                Text.counter(bytes.get(5)),
                Text.counter(bytes.get(6)),
                sum(operations, 1),
                Math.max(0, sum(operations, 2) - sum(operations, 1)),
                sum(operations, 6) / 1e3,
                sum(operations, 7) / 1e3);
    }

    private static long sum(List<List<String>> rows, int column) {
        return rows.stream().mapToLong(row -> Text.counter(row.get(column))).sum();
    }
}
