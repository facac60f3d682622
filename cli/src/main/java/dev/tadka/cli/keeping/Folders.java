package dev.tadka.cli.keeping;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** File operations that are on the disk when they return. None follows a link. */
final class Folders {

    private Folders() {}

    static List<Path> children(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted().toList();
        }
    }

    /** A folder comes before what it holds. */
    static List<Path> tree(Path root) throws IOException {
        if (!Files.exists(root, LinkOption.NOFOLLOW_LINKS)) {
            return List.of();
        }
        try (Stream<Path> tree = Files.walk(root)) {
            return tree.toList();
        }
    }

    static long bytes(Path root) throws IOException {
        return tree(root).stream()
                .filter(path -> Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS))
                .mapToLong(path -> path.toFile().length())
                .sum();
    }

    /** Times are kept, since an artifact's age is that of its manifest. */
    static void copy(Path source, Path target) throws IOException {
        Files.createDirectories(requireNonNull(target.getParent()));
        List<Path> copies = new ArrayList<>();
        for (Path path : tree(source)) {
            Path copy = target.resolve(source.relativize(path).toString());
            copies.add(Files.copy(path, copy, StandardCopyOption.COPY_ATTRIBUTES, LinkOption.NOFOLLOW_LINKS));
        }
        for (Path copy : copies) {
            if (!Files.isSymbolicLink(copy)) {
                sync(copy);
            }
        }
    }

    static void replace(Path file, Path target) throws IOException {
        Path draft = target.resolveSibling("." + target.getFileName() + ".draft");
        delete(draft);
        copy(file, draft);
        rename(draft, target);
    }

    static void write(Path file, String content) throws IOException {
        Path draft = file.resolveSibling("." + file.getFileName() + ".draft");
        Files.createDirectories(requireNonNull(file.getParent()));
        rename(Files.writeString(draft, content), file);
    }

    static void rename(Path draft, Path target) throws IOException {
        sync(draft);
        Files.createDirectories(requireNonNull(target.getParent()));
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        sync(requireNonNull(target.getParent()));
    }

    static void delete(Path root) throws IOException {
        for (Path path : tree(root).reversed()) {
            Files.delete(path);
        }
    }

    private static void sync(Path path) throws IOException {
        try (FileChannel channel = FileChannel.open(path, StandardOpenOption.READ)) {
            channel.force(true);
        }
    }
}
