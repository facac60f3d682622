package dev.tadka.cli.keeping;

import dev.tadka.cli.install.DataPlaces;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.contract.artifacts.ArtifactFolder;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.system.DurableFiles;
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
import java.util.stream.Collectors;

/** The artifacts of an install or of a backup, held against what its database names and what was removed on purpose. */
record ArtifactInventory(Path folder) {

    List<ArtifactFolder> artifacts() {
        return new ArtifactStore(folder).folders();
    }

    List<Path> keys() {
        return new ArtifactStore(folder).keyFiles();
    }

    /** Reads every byte of every artifact. */
    List<String> faults() throws IOException {
        List<String> faults = new ArrayList<>();
        for (ArtifactFolder artifact : artifacts()) {
            faults.addAll(artifact.faults());
        }
        return faults;
    }

    /** The artifacts that the database names, and those that they were made from, that are not here: a fault by id. */
    Map<String, String> missing(Dump dump, Set<String> removed) throws IOException {
        Map<String, ArtifactFolder> here = new HashMap<>();
        artifacts().forEach(artifact -> here.put(artifact.id(), artifact));
        Map<String, String> namedBy = new HashMap<>();
        dump.madeByJobs().forEach((id, table) -> namedBy.put(id, "the table " + table));
        dump.inUse().forEach((id, table) -> namedBy.put(id, "the table " + table));
        Map<String, String> missing = new TreeMap<>();
        Deque<String> waiting = new ArrayDeque<>(namedBy.keySet());
        while (!waiting.isEmpty()) {
            String id = waiting.pop();
            ArtifactFolder artifact = here.get(id);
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
        List<ArtifactFolder> here = artifacts();
        Set<String> removed =
                new HashSet<>(here.isEmpty() ? Set.of() : dump.madeByJobs().keySet());
        removed.removeAll(dump.inUse().keySet());
        for (ArtifactFolder artifact : here) {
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
        DurableFiles.replace(removedList(), all.stream().map(id -> id + "\n").collect(Collectors.joining()));
    }

    private Path removedList() {
        return folder.resolve(DataPlaces.REMOVED_LIST);
    }

    /** Copies the artifacts that the other root lacks whole, each checked before it gets its name. Returns how many. */
    int copyTo(ArtifactInventory other) throws IOException {
        // Keys first: each then names an artifact that the listing below will hold.
        List<Path> keys = keys();
        int copied = 0;
        for (ArtifactFolder artifact : artifacts()) {
            Path target = other.folder.resolve(artifact.name());
            if (Files.isSymbolicLink(target)
                    || !new ArtifactFolder(artifact.kind(), artifact.id(), target)
                            .faults()
                            .isEmpty()) {
                Path draft = other.folder.resolve("drafts").resolve(artifact.id());
                DurableFiles.deleteTree(draft);
                SyncedFolders.copy(artifact.folder().toRealPath(), draft);
                List<String> faults = new ArtifactFolder(artifact.kind(), artifact.id(), draft).faults();
                if (!faults.isEmpty()) {
                    DurableFiles.deleteTree(draft);
                    throw new CommandFailed(
                            "A damaged artifact is not copied. In " + folder + ", " + faults.getFirst());
                }
                DurableFiles.deleteTree(target);
                DurableFiles.publish(draft, target);
                copied++;
            }
        }
        for (Path key : keys) {
            SyncedFolders.replace(key, other.folder.resolve("keys").resolve(key.getFileName()));
        }
        return copied;
    }
}
