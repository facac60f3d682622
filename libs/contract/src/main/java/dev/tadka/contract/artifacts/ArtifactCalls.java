package dev.tadka.contract.artifacts;

import dev.tadka.contract.http.Page;
import dev.tadka.contract.http.ServiceConnection;
import java.io.InputStream;
import java.time.Instant;

/** The artifact store, through any service. */
public record ArtifactCalls(ServiceConnection connection) {

    /** An artifact as the routes show it. */
    public record ListedArtifact(String id, Instant createdAt, Manifest manifest) {}

    /** Newest first. */
    public Page<ListedArtifact> list(ArtifactKind kind, int page, int size) throws InterruptedException {
        return connection.page("/artifacts/" + kind, page, size, ListedArtifact.class);
    }

    public ListedArtifact get(ArtifactId id) throws InterruptedException {
        return connection.get(route(id), ListedArtifact.class);
    }

    /** By its id, the start of its id, or {@code latest}. */
    public ListedArtifact named(ArtifactKind kind, String name) throws InterruptedException {
        return connection.get("/artifacts/" + kind + "/" + ServiceConnection.encoded(name), ListedArtifact.class);
    }

    /** The caller closes the stream. */
    public InputStream file(ArtifactId id, String path) throws InterruptedException {
        return connection.download(
                route(id) + "/files/" + ServiceConnection.encoded(path).replace("%2F", "/"));
    }

    private static String route(ArtifactId id) {
        return "/artifacts/" + id.kind() + "/" + ServiceConnection.encoded(id.value());
    }
}
