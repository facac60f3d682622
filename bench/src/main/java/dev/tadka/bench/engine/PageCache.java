package dev.tadka.bench.engine;

import dev.tadka.bench.BenchmarkFolders;
import dev.tadka.bench.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Drops chosen files from the page cache. Unlike drop_caches, this needs no root and leaves all other files alone. */
final class PageCache {
    private static final String EVICT = """
            import os, sys
            for name in sys.stdin.read().splitlines():
                file = os.open(name, os.O_RDONLY)
                os.fsync(file)
                os.posix_fadvise(file, 0, 0, os.POSIX_FADV_DONTNEED)
                os.close(file)
            """;

    private PageCache() {}

    static void evict(List<Path> files, Path scratch) throws IOException, InterruptedException {
        Path names = Files.write(
                scratch.resolve("evicted"), files.stream().map(Path::toString).toList());
        Programs.run(
                "drop files from the page cache, which takes Linux",
                new ProcessBuilder(BenchmarkFolders.python(), "-c", EVICT).redirectInput(names.toFile()),
                scratch.resolve("evict.log"));
    }
}
