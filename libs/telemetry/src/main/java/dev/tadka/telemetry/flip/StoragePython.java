package dev.tadka.telemetry.flip;

import dev.tadka.system.ShortProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The Python that runs the worker's {@code storage} package.
 *
 * @param path where that package and the FUSE binding lie, unless this Python finds them by itself
 */
public record StoragePython(String program, Optional<String> path) {

    public static StoragePython fromEnvironment() {
        Map<String, String> settings = System.getenv();
        return new StoragePython(
                settings.getOrDefault("TADKA_VIEW_PYTHON", settings.getOrDefault("TADKA_PYTHON", "python3")),
                Optional.ofNullable(settings.get("TADKA_VIEW_PATH")));
    }

    public ProcessBuilder module(String name, Object... arguments) {
        var builder = new ProcessBuilder(Stream.concat(
                        Stream.of(program, "-m", "tadka_worker.storage." + name),
                        Stream.of(arguments).map(String::valueOf))
                .toList());
        path.ifPresent(folders -> builder.environment().put("PYTHONPATH", folders));
        builder.environment().put("FUSE_LIBRARY_NAME", "fuse3");
        return builder;
    }

    /** Drops files, and all that lies in folders, from the page cache. */
    public void evict(List<Path> paths) throws IOException, InterruptedException {
        Path list = Files.createTempFile("tadka-evicted", "");
        try {
            evictListed(
                    Files.writeString(list, paths.stream().map(Path::toString).collect(Collectors.joining("\0"))));
        } finally {
            Files.delete(list);
        }
    }

    void evictListed(Path list) throws IOException, InterruptedException {
        ShortProgram.Ended ended = ShortProgram.run(module("page_cache", list), ShortProgram.NO_LIMIT);
        if (ended.status() != 0) {
            throw new IOException("Files could not be dropped from the page cache, which takes Linux: " + ended.text());
        }
    }
}
