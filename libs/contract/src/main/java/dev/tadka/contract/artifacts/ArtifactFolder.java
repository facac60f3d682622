package dev.tadka.contract.artifacts;

import dev.tadka.contract.json.StoredJson;
import dev.tadka.system.Sha256;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import tools.jackson.core.JacksonException;

/** An artifact's folder, read without any service, so that it can be checked while nothing runs. */
public record ArtifactFolder(String kind, String id, Path folder) {

    public String name() {
        return kind + "/" + id;
    }

    public String manifestText() throws IOException {
        return Files.readString(folder.resolve(Manifest.FILE_NAME));
    }

    public Manifest manifest() throws IOException {
        return StoredJson.MAPPER.readValue(manifestText(), Manifest.class);
    }

    /** None if the manifest cannot be read, which {@link #faults} reports. */
    public List<String> parents() throws IOException {
        try {
            return Objects.requireNonNullElse(manifest().parents(), List.of());
        } catch (NoSuchFileException | CharacterCodingException | JacksonException damaged) {
            return List.of();
        }
    }

    /** Reads every byte. Empty when the artifact is what its name says. */
    public List<String> faults() throws IOException {
        Path manifest = folder.resolve(Manifest.FILE_NAME);
        if (!Files.isRegularFile(manifest)) {
            return List.of(name() + ": manifest.json is missing");
        }
        if (!Sha256.of(manifest).equals(id)) {
            return List.of(name() + ": manifest.json has changed");
        }
        List<String> faults = new ArrayList<>();
        for (Manifest.Entry entry : manifest().files()) {
            if (!Files.isRegularFile(folder.resolve(entry.path()), LinkOption.NOFOLLOW_LINKS)) {
                faults.add(name() + ": " + entry.path() + " is missing");
            } else if (!entry.isIntactIn(folder)) {
                faults.add(name() + ": " + entry.path() + " has changed");
            }
        }
        return faults;
    }
}
