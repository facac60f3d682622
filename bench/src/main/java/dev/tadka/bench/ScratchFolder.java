package dev.tadka.bench;

import dev.tadka.system.DurableFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A temporary folder that goes, with all that it holds, when it is closed. */
public record ScratchFolder(Path folder) implements AutoCloseable {
    public static ScratchFolder under(Path parent) throws IOException {
        return new ScratchFolder(Files.createTempDirectory(Files.createDirectories(parent.toAbsolutePath()), "bench"));
    }

    @Override
    public void close() throws IOException {
        DurableFiles.deleteTree(folder);
    }
}
