package dev.tadka.telemetry.sources;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Memory and the page cache, from {@code /proc/meminfo} and {@code /proc/vmstat}.
 *
 * @param refaultedPages pages that were evicted and then needed again
 */
public record Memory(
        long totalBytes,
        long availableBytes,
        long pageCacheBytes,
        long dirtyBytes,
        @Nullable Long swappedInPages,
        @Nullable Long refaultedPages,
        @Nullable Long outOfMemoryKills) {

    public static SourceReading<Memory> read(Host host) {
        return SourceReading.of(() -> {
            String sizes = Text.of(host.proc().resolve("meminfo"));
            String events = SourceReading.of(() -> Text.of(host.proc().resolve("vmstat")))
                    .optional()
                    .orElse("");
            return new Memory(
                    Text.required(sizes, "MemTotal:") * 1024,
                    Text.required(sizes, "MemAvailable:") * 1024,
                    Text.required(sizes, "Cached:") * 1024,
                    Text.required(sizes, "Dirty:") * 1024,
                    Text.labelled(events, "pswpin"),
                    // Linux 5.9 split the first of these into the other two.
                    Text.sum(Stream.of("workingset_refault", "workingset_refault_anon", "workingset_refault_file")
                            .map(label -> Text.labelled(events, label))),
                    Text.labelled(events, "oom_kill"));
        });
    }
}
