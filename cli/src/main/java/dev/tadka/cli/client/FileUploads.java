package dev.tadka.cli.client;

import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.contract.http.MultipartBody;
import dev.tadka.text.FileNames;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Sends the user's files to the ingest service, which may not be able to see them where they lie. */
public final class FileUploads {

    private final Services services;

    public FileUploads(Services services) {
        this.services = services;
    }

    /** Returns the upload's id. The same files always get the same id. */
    public String send(Path fileOrFolder) throws IOException {
        return send(fileOrFolder, "");
    }

    /** As {@link #send(Path)}, with a prefix before the name of each file. */
    public String send(Path fileOrFolder, String prefix) throws IOException {
        MultipartBody body = new MultipartBody();
        for (Map.Entry<String, Path> file :
                filesByName(fileOrFolder, System.err::println).entrySet()) {
            if (!Files.isReadable(file.getValue())) {
                throw new CommandFailed("There is no permission to read " + file.getValue());
            }
            body.file("files", prefix + file.getKey(), file.getValue());
        }
        return services.call(tadka -> tadka.ingest().upload(body)).id().value();
    }

    /** Hidden files and folders, such as .git, are not sent. Links inside a folder are not followed, and are named. */
    static SortedMap<String, Path> filesByName(Path given, Consumer<String> warn) throws IOException {
        if (!Files.exists(given)) {
            throw new CommandFailed("There is no file or folder " + given);
        }
        Path start = given.toRealPath();
        SortedMap<String, Path> files = new TreeMap<>();
        if (!Files.isDirectory(start)) {
            files.put(FileNames.of(given), start);
            return files;
        }
        try (Stream<Path> tree = Files.walk(start)) {
            for (Path path : tree.filter(each -> !Files.isDirectory(each, LinkOption.NOFOLLOW_LINKS))
                    .sorted()
                    .toList()) {
                String name = FileNames.below(start, path);
                if (("/" + name).contains("/.")) {
                    continue;
                }
                if (Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)) {
                    files.put(unused(name, files.keySet()), path);
                } else {
                    warn.accept("Left out " + name + ", which is a link or a device. Name it on its own to read it.");
                }
            }
        } catch (UncheckedIOException e) {
            throw new CommandFailed("Cannot read all of " + given + ": " + e.getCause());
        }
        if (files.isEmpty()) {
            throw new CommandFailed("The folder " + given + " holds no files.");
        }
        return files;
    }

    private static String unused(String name, Set<String> taken) {
        String candidate = name;
        for (int copy = 2; taken.contains(candidate); copy++) {
            candidate = name.replaceFirst("(\\.[^./]*)?$", " (" + copy + ")$1");
        }
        return candidate;
    }
}
