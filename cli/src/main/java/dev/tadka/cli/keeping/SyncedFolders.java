package dev.tadka.cli.keeping;

import static java.util.Objects.requireNonNull;

import dev.tadka.system.DurableFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** File operations that are on the disk when they return. None follows a link. */
final class SyncedFolders {

    private SyncedFolders() {}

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
                DurableFiles.sync(copy);
            }
        }
    }

    static void replace(Path file, Path target) throws IOException {
        Path draft = target.resolveSibling("." + target.getFileName() + ".draft");
        DurableFiles.deleteTree(draft);
        copy(file, draft);
        DurableFiles.publish(draft, target);
    }
}
