package dev.tadka.cli.keeping;

import dev.tadka.cli.terminal.CommandFailed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The artifacts of an install, or of a backup. */
record ArtifactRoot(Path folder) {

    private static final Set<String> NOT_KINDS = Set.of("keys", "drafts", "work", "checkpoints");
    private static final Pattern ID = Pattern.compile("[0-9a-f]{64}");

    List<StoredArtifact> artifacts() throws IOException {
        List<StoredArtifact> artifacts = new ArrayList<>();
        for (Path shelf : Folders.children(folder)) {
            String kind = shelf.getFileName().toString();
            for (Path each : NOT_KINDS.contains(kind) ? List.<Path>of() : Folders.children(shelf)) {
                String id = each.getFileName().toString();
                if (ID.matcher(id).matches()) {
                    artifacts.add(new StoredArtifact(kind, id, each));
                }
            }
        }
        return artifacts;
    }

    List<Path> keys() throws IOException {
        return Folders.children(folder.resolve("keys")).stream()
                .filter(key -> ID.matcher(key.getFileName().toString()).matches())
                .toList();
    }

    /** Copies the artifacts that the other root lacks, each checked before it gets its name, and returns how many. */
    int copyTo(ArtifactRoot other) throws IOException {
        // Keys first: each then names an artifact that the listing below will hold.
        List<Path> keys = keys();
        int copied = 0;
        for (StoredArtifact artifact : artifacts()) {
            Path target = other.folder.resolve(artifact.name());
            if (!Files.exists(target)) {
                Path draft = other.folder.resolve("drafts").resolve(artifact.id());
                Folders.delete(draft);
                Folders.copy(artifact.folder(), draft);
                List<String> faults = new StoredArtifact(artifact.kind(), artifact.id(), draft).faults();
                if (!faults.isEmpty()) {
                    Folders.delete(draft);
                    throw new CommandFailed(
                            "A damaged artifact is not copied. In " + folder + ", " + faults.getFirst());
                }
                Folders.rename(draft, target);
                copied++;
            }
        }
        for (Path key : keys) {
            Folders.replace(key, other.folder.resolve("keys").resolve(key.getFileName()));
        }
        return copied;
    }
}
