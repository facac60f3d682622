package dev.tadka.cli.keeping;

import dev.tadka.cli.install.DataPlaces;
import dev.tadka.cli.terminal.CommandFailed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The artifacts of an install, or of a backup. */
record ArtifactRoot(Path folder) {

    private static final Set<String> NOT_KINDS = Set.of("keys", "drafts", "work", "checkpoints");
    static final Pattern ID = Pattern.compile("[0-9a-f]{64}");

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

    /** Reads every byte of every artifact. */
    List<String> faults() throws IOException {
        List<String> faults = new ArrayList<>();
        for (StoredArtifact artifact : artifacts()) {
            faults.addAll(artifact.faults());
        }
        return faults;
    }

    /** The artifacts that the database names, and those that they were made from, that are not here: a fault by id. */
    Map<String, String> missing(Dump dump, Set<String> removed) throws IOException {
        Map<String, StoredArtifact> here = new HashMap<>();
        artifacts().forEach(artifact -> here.put(artifact.id(), artifact));
        Map<String, String> namedBy = new HashMap<>();
        dump.madeByJobs().forEach((id, table) -> namedBy.put(id, "the table " + table));
        dump.inUse().forEach((id, table) -> namedBy.put(id, "the table " + table));
        Map<String, String> missing = new TreeMap<>();
        Deque<String> waiting = new ArrayDeque<>(namedBy.keySet());
        while (!waiting.isEmpty()) {
            String id = waiting.pop();
            StoredArtifact artifact = here.get(id);
            if (artifact != null) {
                for (String parent : artifact.parents()) {
                    if (namedBy.putIfAbsent(parent, artifact.name()) == null) {
                        waiting.add(parent);
                    }
                }
            } else if (!removed.contains(id)) {
                missing.put(id, "the artifact " + id + " is missing, and " + namedBy.get(id) + " names it");
            }
        }
        return missing;
    }

    /**
     * The ids of artifacts that are gone on purpose. The first release's {@code gc} kept no list, so in a root without
     * one they are whatever it could have removed: the results of jobs that nothing else names.
     */
    Set<String> removed(Dump dump) throws IOException {
        if (listsRemovals()) {
            return Set.copyOf(Files.readAllLines(removedList()));
        }
        List<StoredArtifact> here = artifacts();
        Set<String> removed =
                new HashSet<>(here.isEmpty() ? Set.of() : dump.madeByJobs().keySet());
        removed.removeAll(dump.inUse().keySet());
        for (StoredArtifact artifact : here) {
            removed.remove(artifact.id());
            artifact.parents().forEach(removed::remove);
        }
        return removed;
    }

    boolean listsRemovals() {
        return Files.exists(removedList());
    }

    /** Adds to the list, and drops from it what is here again. */
    void recordRemoved(Collection<String> ids) throws IOException {
        Set<String> all = new TreeSet<>(ids);
        if (listsRemovals()) {
            all.addAll(Files.readAllLines(removedList()));
        }
        artifacts().forEach(artifact -> all.remove(artifact.id()));
        Folders.write(removedList(), all.stream().map(id -> id + "\n").collect(Collectors.joining()));
    }

    private Path removedList() {
        return folder.resolve(DataPlaces.REMOVED_LIST);
    }

    /** Copies the artifacts that the other root lacks whole, each checked before it gets its name. Returns how many. */
    int copyTo(ArtifactRoot other) throws IOException {
        // Keys first: each then names an artifact that the listing below will hold.
        List<Path> keys = keys();
        int copied = 0;
        for (StoredArtifact artifact : artifacts()) {
            Path target = other.folder.resolve(artifact.name());
            if (Files.isSymbolicLink(target)
                    || !new StoredArtifact(artifact.kind(), artifact.id(), target)
                            .faults()
                            .isEmpty()) {
                Path draft = other.folder.resolve("drafts").resolve(artifact.id());
                Folders.delete(draft);
                Folders.copy(artifact.folder().toRealPath(), draft);
                List<String> faults = new StoredArtifact(artifact.kind(), artifact.id(), draft).faults();
                if (!faults.isEmpty()) {
                    Folders.delete(draft);
                    throw new CommandFailed(
                            "A damaged artifact is not copied. In " + folder + ", " + faults.getFirst());
                }
                Folders.delete(target);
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
