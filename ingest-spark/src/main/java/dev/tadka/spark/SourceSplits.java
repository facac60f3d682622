package dev.tadka.spark;

import dev.tadka.ingestion.cluster.ClusterPlan;
import dev.tadka.ingestion.passes.UnifiedRows;
import dev.tadka.ingestion.read.collection.CollectionReader;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Deals the source files out into runs of about the same size, in their order. A file is never cut. */
final class SourceSplits {
    private static final long MOST_BYTES = 128L << 20;
    private static final int SPLITS_PER_CORE = 3;

    record SourceFile(
            String path,
            String name,
            long bytes,
            @Nullable String license,
            @Nullable String attribution) implements Serializable {}

    private SourceSplits() {}

    /** @param rows hears of what is not opened */
    static List<List<SourceFile>> of(ClusterPlan plan, CollectionReader reader, UnifiedRows rows, int cores)
            throws IOException {
        var files = new ArrayList<SourceFile>();
        for (ClusterPlan.Input input : plan.inputs()) {
            reader.walk(
                    Path.of(input.path()),
                    rows.sink(null, null),
                    (file, name) -> files.add(new SourceFile(
                            file.toString(), name, Files.size(file), input.license(), input.attribution())));
        }
        long wanted =
                Math.min(MOST_BYTES, files.stream().mapToLong(SourceFile::bytes).sum() / cores / SPLITS_PER_CORE);
        var splits = new ArrayList<List<SourceFile>>(List.of(new ArrayList<>()));
        long bytes = 0;
        for (SourceFile file : files) {
            if (bytes > 0 && bytes + file.bytes() > wanted) {
                splits.add(new ArrayList<>());
                bytes = 0;
            }
            splits.getLast().add(file);
            bytes += file.bytes();
        }
        return splits;
    }
}
