package dev.tadka.cli.keeping;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** An artifact's folder, read without any service, so that it can be checked while nothing runs. */
record StoredArtifact(String kind, String id, Path folder) {

    String name() {
        return kind + "/" + id;
    }

    String manifestText() throws IOException {
        return Files.readString(folder.resolve("manifest.json"));
    }

    JsonNode manifest() throws IOException {
        return JsonMapper.shared().readTree(manifestText());
    }

    /** None if the manifest cannot be read, which {@link #faults} reports. */
    List<String> parents() throws IOException {
        try {
            return manifest()
                    .path("parents")
                    .valueStream()
                    .map(JsonNode::asString)
                    .toList();
        } catch (NoSuchFileException | CharacterCodingException | JacksonException damaged) {
            return List.of();
        }
    }

    /** Reads every byte. Empty when the artifact is what its name says. */
    List<String> faults() throws IOException {
        Path manifest = folder.resolve("manifest.json");
        if (!Files.isRegularFile(manifest)) {
            return List.of(name() + ": manifest.json is missing");
        }
        if (!sha256(manifest).equals(id)) {
            return List.of(name() + ": manifest.json has changed");
        }
        List<String> faults = new ArrayList<>();
        for (JsonNode entry : manifest().path("files")) {
            String path = entry.path("path").asString();
            Path file = folder.resolve(path);
            if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                faults.add(name() + ": " + path + " is missing");
            } else if (Files.size(file) != entry.path("bytes").asLong()
                    || !sha256(file).equals(entry.path("sha256").asString())) {
                faults.add(name() + ": " + path + " has changed");
            }
        }
        return faults;
    }

    static String sha256(Path file) throws IOException {
        try (var in = new DigestInputStream(Files.newInputStream(file), MessageDigest.getInstance("SHA-256"))) {
            in.transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(in.getMessageDigest().digest());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
