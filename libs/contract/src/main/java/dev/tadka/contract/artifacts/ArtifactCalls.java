package dev.tadka.contract.artifacts;

import dev.tadka.contract.http.ServiceConnection;
import java.time.Instant;

/** The artifact store, through any service. */
public record ArtifactCalls(ServiceConnection connection) {

    /** An artifact as the routes show it. */
    public record ListedArtifact(String id, Instant createdAt, Manifest manifest) {}

    public ListedArtifact get(ArtifactId id) throws InterruptedException {
        return named(id.kind(), id.value());
    }

    /** By its id, the start of its id, or {@code latest}. */
    public ListedArtifact named(ArtifactKind kind, String name) throws InterruptedException {
        return connection.get("/artifacts/" + kind + "/" + ServiceConnection.encoded(name), ListedArtifact.class);
    }
}
