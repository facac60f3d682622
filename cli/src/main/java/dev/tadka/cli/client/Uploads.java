package dev.tadka.cli.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tadka.cli.install.Service;
import dev.tadka.cli.terminal.CommandFailed;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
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
        for (Map.Entry<String, Path> file : filesByName(fileOrFolder).entrySet()) {
            body.add(BodyPublishers.ofString(
                    "--" + boundary + "\r\nContent-Disposition: form-data; name=\"files\"; filename*=UTF-8''"
                            + URLEncoder.encode(prefix + file.getKey(), UTF_8)
                                    .replace("+", "%20")
                                    .replace("*", "%2A") + "\r\n\r\n"));
            body.add(BodyPublishers.ofFile(file.getValue()));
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

    /** Hidden files and folders, such as .git, are left out, and links inside a folder are not followed. */
    static SortedMap<String, Path> filesByName(Path given) throws IOException {
        if (!Files.exists(given)) {
            throw new CommandFailed("There is no file or folder " + given);
        }
        Path start = given.toRealPath();
        SortedMap<String, Path> files = new TreeMap<>();
        if (!Files.isDirectory(start)) {
            files.put(given.getFileName().toString(), start);
            return files;
        }
        try (Stream<Path> tree = Files.walk(start)) {
            tree.filter(path -> Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS))
                    .filter(path -> !("/" + start.relativize(path)).contains("/."))
                    .forEach(path -> files.put(start.relativize(path).toString(), path));
        } catch (UncheckedIOException e) {
            throw new CommandFailed("Cannot read all of " + given + ": " + e.getCause());
        }
        if (files.isEmpty()) {
            throw new CommandFailed("The folder " + given + " holds no files.");
        }
        return files;
    }
}
