package dev.tadka.ingest.fetch;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A mirror of Project Gutenberg. */
public final class Gutenberg {
    private final URI mirror;
    private final PoliteClient client;

    Gutenberg(URI mirror, PoliteClient client) {
        this.mirror = URI.create(mirror.toString().replaceAll("/+$", "") + "/");
        this.client = client;
    }

    public URI address() {
        return mirror;
    }

    /** Saves the book's plain text. */
    public void download(int book, Path folder) throws IOException, InterruptedException {
        for (String path : pathsOf(book)) {
            Optional<byte[]> text = client.get(mirror.resolve(path));
            if (text.isPresent()) {
                Files.write(folder.resolve("pg" + book + ".txt"), text.get());
                return;
            }
        }
        throw new FetchFailed(mirror.getHost() + " has no plain text of book " + book + ".");
    }

    /**
     * The generated UTF-8 text first. Some mirrors carry only the main collection, where book 1234 lies in
     * {@code 1/2/3/1234} as UTF-8 (-0), as Latin-1 (-8) or as ASCII.
     */
    private static List<String> pathsOf(int book) {
        String shelf = String.join("/", Integer.toString(book / 10).split(""));
        String main = shelf + "/" + book + "/" + book;
        return List.of("cache/epub/" + book + "/pg" + book + ".txt", main + "-0.txt", main + "-8.txt", main + ".txt");
    }
}
