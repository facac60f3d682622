package dev.tadka.cli.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.contract.install.Service;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sends the user's files to the ingest service, which may not be able to see them where they lie. */
public final class Uploads {

    private final Services services;

    public Uploads(Services services) {
        this.services = services;
    }

    /** Returns the upload's id. The same files always get the same id. */
    public String send(Path fileOrFolder) throws IOException {
        return send(fileOrFolder, "");
    }

    /** As {@link #send(Path)}, with a prefix before the name of each file. */
    public String send(Path fileOrFolder, String prefix) throws IOException {
        String boundary = "tadka-" + UUID.randomUUID();
        List<BodyPublisher> body = new ArrayList<>();
        for (Map.Entry<String, Path> file :
                filesByName(fileOrFolder, System.err::println).entrySet()) {
            body.add(BodyPublishers.ofString(
                    "--" + boundary + "\r\nContent-Disposition: form-data; name=\"files\"; filename*=UTF-8''"
                            + URLEncoder.encode(prefix + file.getKey(), UTF_8)
                                    .replace("+", "%20")
                                    .replace("*", "%2A") + "\r\n\r\n"));
            body.add(content(file.getValue()));
            body.add(BodyPublishers.ofString("\r\n"));
        }
        body.add(BodyPublishers.ofString("--" + boundary + "--\r\n"));
        return services.post(
                        Service.INGEST,
                        "/uploads",
                        "multipart/form-data; boundary=" + boundary,
                        BodyPublishers.concat(body.toArray(BodyPublisher[]::new)))
                .path("id")
                .asString();
    }

    /** The JDK's own publisher opens a file by its name as text, which fails for a name that is not UTF-8. */
    private static BodyPublisher content(Path file) throws IOException {
        if (!Files.isReadable(file)) {
            throw new CommandFailed("There is no permission to read " + file);
        }
        long size = Files.size(file);
        BodyPublisher bytes = BodyPublishers.ofInputStream(() -> {
            try {
                return Files.newInputStream(file);
            } catch (IOException e) {
                throw new CommandFailed("Cannot read " + file + ": " + e);
            }
        });
        return size == 0 ? BodyPublishers.noBody() : BodyPublishers.fromPublisher(bytes, size);
    }

    /** Hidden files and folders, such as .git, are not sent. Links inside a folder are not followed, and are named. */
    static SortedMap<String, Path> filesByName(Path given, Consumer<String> warn) throws IOException {
        if (!Files.exists(given)) {
            throw new CommandFailed("There is no file or folder " + given);
        }
        Path start = given.toRealPath();
        SortedMap<String, Path> files = new TreeMap<>();
        if (!Files.isDirectory(start)) {
            files.put(lastNames(given, 1), start);
            return files;
        }
        try (Stream<Path> tree = Files.walk(start)) {
            for (Path path : tree.filter(each -> !Files.isDirectory(each, LinkOption.NOFOLLOW_LINKS))
                    .sorted()
                    .toList()) {
                String name = lastNames(path, path.getNameCount() - start.getNameCount());
                // A Mac keeps a folder's picture in a hidden file that is called "Icon" and a carriage return.
                if (("/" + name).contains("/.") || path.endsWith("Icon\r")) {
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

    /** The end of a path as text that the service can store. Its address is the only form that keeps every byte. */
    private static String lastNames(Path path, int count) {
        List<String> names =
                List.of(path.toUri().getRawPath().replace("+", "%2B").split("/", 0));
        return names.subList(names.size() - count, names.size()).stream()
                .map(name -> {
                    String text = URLDecoder.decode(name, UTF_8);
                    return text.indexOf('\uFFFD') < 0 ? text : URLDecoder.decode(name, Charset.forName("windows-1252"));
                })
                .map(name -> name.replaceAll("[\\p{Cc}\\\\]", "_"))
                .collect(Collectors.joining("/"));
    }

    private static String unused(String name, Set<String> taken) {
        String candidate = name;
        for (int copy = 2; taken.contains(candidate); copy++) {
            candidate = name.replaceFirst("(\\.[^./]*)?$", " (" + copy + ")$1");
        }
        return candidate;
    }
}
