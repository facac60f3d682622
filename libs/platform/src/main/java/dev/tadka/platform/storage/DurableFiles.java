package dev.tadka.platform.storage;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Writes that survive a power cut. */
public final class DurableFiles {

    private DurableFiles() {}

    /** Flushes a file's content, or a folder's list of names, to the disk. */
    public static void sync(Path fileOrFolder) throws IOException {
        try (FileChannel channel = FileChannel.open(fileOrFolder, StandardOpenOption.READ)) {
            channel.force(true);
        }
    }

    /** A reader sees the old content or the new, never a part. */
    public static void replace(Path file, String content) throws IOException {
        Path folder =
                Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
        Path draft = folder.resolve("." + UUID.randomUUID());
        try {
            Files.writeString(draft, content);
            sync(draft);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            sync(folder);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
