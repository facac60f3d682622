package dev.tadka.cli.keeping;

import dev.tadka.cli.terminal.CommandFailed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tools.jackson.core.JacksonException;

/** What lies under the artifact root that no record, and nothing that a record leads to, refers to. */
record Garbage(List<Item> items) {

    static final Pattern HASH = Pattern.compile("[0-9a-f]{24,}");
    /** Something may be about to refer to what is new, as a job to the files just uploaded for it. */
    private static final Duration GRACE = Duration.ofDays(1);

    record Item(String path, long bytes) {}

    static Garbage in(ArtifactRoot root, Set<String> mentions, Instant now) throws IOException {
        Instant cutoff = now.minus(GRACE);
        Map<String, StoredArtifact> unused = new LinkedHashMap<>();
        Deque<String> reached = new ArrayDeque<>(mentions);
        for (StoredArtifact artifact : root.artifacts()) {
            unused.put(artifact.id(), artifact);
            if (isTouchedAfter(artifact.folder(), cutoff) || isBroughtByHand(artifact)) {
                reached.add(artifact.id());
            }
        }
        while (!reached.isEmpty()) {
            StoredArtifact used = unused.remove(reached.pop());
            if (used != null) {
                HASH.matcher(used.manifestText()).results().forEach(hash -> reached.add(hash.group()));
            }
        }
        List<Path> paths = new ArrayList<>();
        unused.values().forEach(artifact -> paths.add(artifact.folder()));
        for (String shelf : List.of("checkpoints", "work", "drafts")) {
            for (Path folder : Folders.children(root.folder().resolve(shelf))) {
                if (!mentions.contains(folder.getFileName().toString()) && !isTouchedAfter(folder, cutoff)) {
                    paths.add(folder);
                }
            }
        }
        List<Item> items = new ArrayList<>();
        for (Path path : paths) {
            items.add(new Item(root.folder().relativize(path).toString(), Folders.bytes(path)));
        }
        return new Garbage(items);
    }

    long bytes() {
        return items.stream().mapToLong(Item::bytes).sum();
    }

    void removeFrom(ArtifactRoot root) throws IOException {
        for (Item item : items) {
            // Renamed first, so that a half-deleted artifact is never seen under its name.
            Path doomed =
                    root.folder().resolve("drafts").resolve(UUID.randomUUID().toString());
            Folders.rename(root.folder().resolve(item.path()), doomed);
            Folders.delete(doomed);
        }
        Set<String> left = root.artifacts().stream().map(StoredArtifact::id).collect(Collectors.toSet());
        for (Path key : root.keys()) {
            if (!left.contains(Files.readString(key).strip())) {
                Files.delete(key);
            }
        }
    }

    /** An imported adapter or the user's own evaluation set: no stage could make it again. */
    private static boolean isBroughtByHand(StoredArtifact artifact) throws IOException {
        try {
            return !artifact.kind().equals("upload") && !artifact.manifest().hasNonNull("inputKey");
        } catch (NoSuchFileException | JacksonException e) {
            throw new CommandFailed("The manifest of " + artifact.name()
                    + " cannot be read, so what it refers to is unknown. Restore or delete that folder first.");
        }
    }

    private static boolean isTouchedAfter(Path folder, Instant cutoff) throws IOException {
        return Folders.tree(folder).stream().anyMatch(path -> path.toFile().lastModified() > cutoff.toEpochMilli());
    }
}
