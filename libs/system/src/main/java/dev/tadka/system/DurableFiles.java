package dev.tadka.system;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import java.util.stream.Stream;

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
        Path draft = madeFolderOf(file).resolve("." + UUID.randomUUID());
        try {
            Files.writeString(draft, content);
            publish(draft, file);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** As {@link #replace}, and only its owner can read the file. */
    public static void replaceSecret(Path file, String content) throws IOException {
        // Temporary files are made with mode 0600.
        Path draft = Files.createTempFile(madeFolderOf(file), ".secret", "");
        try {
            publish(Files.writeString(draft, content), file);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Gives a finished draft its name, which is on the disk when this returns. */
    public static void publish(Path draft, Path target) throws IOException {
        sync(draft);
        Path folder = madeFolderOf(target);
        rename(draft, target);
        sync(folder);
    }

    /** All at once or not at all, without waiting for the disk. */
    public static Path rename(Path source, Path target) throws IOException {
        return Files.move(source, target, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Follows no link. What is not there counts as deleted. */
    public static void deleteTree(Path root) throws IOException {
        if (Files.exists(root, LinkOption.NOFOLLOW_LINKS)) {
            try (Stream<Path> tree = Files.walk(root)) {
                for (Path path : tree.toList().reversed()) {
                    Files.deleteIfExists(path);
                }
            } catch (UncheckedIOException e) {
                throw e.getCause();
            }
        }
    }

    private static Path madeFolderOf(Path file) throws IOException {
        return Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
    }
}
