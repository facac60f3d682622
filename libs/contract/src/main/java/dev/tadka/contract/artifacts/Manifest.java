package dev.tadka.contract.artifacts;

import dev.tadka.system.Sha256;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The {@code manifest.json} of an artifact. The SHA-256 of that file is the artifact's id. */
public record Manifest(
        int formatVersion,
        String kind,
        @Nullable String inputKey,
        List<String> parents,
        JsonNode parameters,
        JsonNode summary,
        List<Entry> files) {

    public static final String FILE_NAME = "manifest.json";
    static final int FORMAT_VERSION = 1;

    public record Entry(String path, long bytes, String sha256) {

        /** Reads every byte of a file that has the right size. */
        boolean isIntactIn(Path folder) throws IOException {
            Path file = folder.resolve(path);
            return Files.isRegularFile(file)
                    && Files.size(file) == bytes
                    && Sha256.of(file).equals(sha256);
        }
    }
}
