package dev.tadka.contract.artifacts;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.tadka.contract.json.StoredJson;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A published artifact. Its folder is whole and never changes. */
public record Artifact(String id, @JsonIgnore Path folder, Instant createdAt, Manifest manifest) {

    public Path file(String name) {
        return folder.resolve(name);
    }

    public <T> T parameters(Class<T> type) {
        return StoredJson.MAPPER.treeToValue(manifest.parameters(), type);
    }

    public <T> T summary(Class<T> type) {
        return StoredJson.MAPPER.treeToValue(manifest.summary(), type);
    }

    /** The SHA-256 of each file, by its name. */
    public Map<String, String> hashes() {
        return manifest.files().stream().collect(Collectors.toMap(Manifest.Entry::path, Manifest.Entry::sha256));
    }

    /** Reads every file, and names those that are missing or no longer match their hash. */
    public List<String> damagedFiles() throws IOException {
        List<String> damaged = new ArrayList<>();
        for (Manifest.Entry entry : manifest.files()) {
            if (!entry.isIntactIn(folder)) {
                damaged.add(entry.path());
            }
        }
        return damaged;
    }
}
