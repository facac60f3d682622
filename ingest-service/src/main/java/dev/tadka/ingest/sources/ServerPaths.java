package dev.tadka.ingest.sources;

import static java.util.Objects.requireNonNull;

import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.text.FileNames;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** The server's own files, as far as they lie under the configured roots once every link is followed. */
@Component
final class ServerPaths {
    private static final int MAX_FILES = 200_000;

    private final List<Path> roots;

    ServerPaths(SourceSettings settings) {
        roots = settings.rootFolders();
    }

    /** The same words for a path that is missing and one that is outside, so a caller learns nothing of the outside. */
    String refusal() {
        return roots.isEmpty()
                ? "cannot be read, since TADKA_INGEST_ROOTS names no folder of the server. Upload the files instead"
                : "must be the absolute path of a file or folder under " + roots;
    }

    Optional<Path> find(String path) {
        try {
            return Optional.of(Path.of(path)).filter(Path::isAbsolute).flatMap(this::underRoots);
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    /** Copies a file or a folder's files, and names the links and devices that it left out. */
    List<Path> copy(String path, Path target, Runnable checkCancelled) throws IOException {
        Path source = find(path).orElseThrow(() -> new JobFailed(path + " " + refusal() + "."));
        Path base = Files.isDirectory(source) ? source : requireNonNull(source.getParent());
        List<Path> leftOut = new ArrayList<>();
        try {
            for (Path file : filesIn(source)) {
                checkCancelled.run();
                Optional<Path> real = underRoots(file).filter(Files::isRegularFile);
                if (real.isPresent()) {
                    copyContent(real.get(), unused(target.resolve(FileNames.below(base, file))));
                } else {
                    leftOut.add(base.relativize(file));
                }
            }
        } catch (AccessDeniedException e) {
            throw new JobFailed("The service has no permission for " + e.getFile() + ".", e);
        }
        return leftOut;
    }

    /** Two names can become one when they are made storable. */
    private static Path unused(Path name) {
        Path candidate = name;
        for (int copy = 2; Files.exists(candidate); copy++) {
            candidate = UploadStore.numbered(name, copy);
        }
        return candidate;
    }

    private static void copyContent(Path file, Path copy) throws IOException {
        Files.createDirectories(requireNonNull(copy.getParent()));
        try (InputStream in = Files.newInputStream(file, LinkOption.NOFOLLOW_LINKS)) {
            Files.copy(in, copy);
        }
    }

    private static List<Path> filesIn(Path source) throws IOException {
        List<Path> files = new ArrayList<>();
        Files.walkFileTree(source, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                // A repository's history changes with every fetch, and would make the same recipes look new.
                return folder.endsWith(".git") ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (files.size() == MAX_FILES) {
                    throw new JobFailed(source + " holds more than " + MAX_FILES + " files. Name its folders apart.");
                }
                files.add(file);
                return FileVisitResult.CONTINUE;
            }
        });
        files.sort(null);
        return files;
    }

    private Optional<Path> underRoots(Path path) {
        return real(path)
                .filter(real ->
                        roots.stream().flatMap(root -> real(root).stream()).anyMatch(real::startsWith));
    }

    private static Optional<Path> real(Path path) {
        try {
            return Optional.of(path.toRealPath());
        } catch (IOException missing) {
            return Optional.empty();
        }
    }
}
