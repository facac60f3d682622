package dev.tadka.cli.keeping;

import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.contract.artifacts.ArtifactFolder;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.Manifest;
import dev.tadka.system.DurableFiles;
import dev.tadka.system.Sha256;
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
record UnusedArtifacts(List<Item> items, Instant cutoff) {

    static final Pattern HASH = Pattern.compile("[0-9a-f]{24,}");
    /** Something may be about to refer to what is new, as a job to the files just uploaded for it. */
    private static final Duration GRACE = Duration.ofDays(1);

    /** The root may be a shared mount, where someone's own files lie in folders of the same names as ours. */
    private static final Pattern MADE_BY_TADKA =
            Pattern.compile("[0-9a-f]{24,}|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|bench[a-z-]*\\d{10,}");

    record Item(String path, long bytes) {}

    interface Mentions {
        Set<String> now() throws IOException, InterruptedException;
    }

    /** {@code everMentioned} adds to {@code mentions} what old jobs name. */
    static UnusedArtifacts in(ArtifactInventory root, Set<String> mentions, Set<String> everMentioned, Instant now)
            throws IOException {
        Instant cutoff = now.minus(GRACE);
        Map<String, ArtifactFolder> unused = new LinkedHashMap<>();
        Deque<String> reached = new ArrayDeque<>(mentions);
        for (ArtifactFolder artifact : root.artifacts()) {
            unused.put(artifact.id(), artifact);
            if (isTouchedAfter(artifact.folder(), cutoff) || isBroughtByHand(artifact, everMentioned)) {
                reached.add(artifact.id());
            }
        }
        while (!reached.isEmpty()) {
            ArtifactFolder used = unused.remove(reached.pop());
            if (used != null) {
                HASH.matcher(used.manifestText()).results().forEach(hash -> reached.add(hash.group()));
            }
        }
        List<Path> paths = new ArrayList<>();
        unused.values().forEach(artifact -> paths.add(artifact.folder()));
        for (String shelf : List.of("checkpoints", "work", "drafts")) {
            for (Path folder : SyncedFolders.children(root.folder().resolve(shelf))) {
                String name = folder.getFileName().toString();
                if (MADE_BY_TADKA.matcher(name).matches()
                        && !mentions.contains(name)
                        && !isTouchedAfter(folder, cutoff)) {
                    paths.add(folder);
                }
            }
        }
        List<Item> items = new ArrayList<>();
        for (Path path : paths) {
            items.add(new Item(root.folder().relativize(path).toString(), SyncedFolders.bytes(path)));
        }
        return new UnusedArtifacts(items, cutoff);
    }

    long bytes() {
        return items.stream().mapToLong(Item::bytes).sum();
    }

    /**
     * All is first moved out of sight, and only deleted if nothing has come to want any of it since it was listed. A
     * half-deleted artifact is then never seen under its name either.
     */
    void removeFrom(ArtifactInventory root, Mentions mentions) throws IOException, InterruptedException {
        Map<Path, Path> doomed = new LinkedHashMap<>();
        boolean isUnwanted = false;
        try {
            for (Item item : items) {
                Path place = root.folder().resolve(item.path());
                Path bin = root.folder()
                        .resolve("drafts")
                        .resolve(UUID.randomUUID().toString());
                DurableFiles.publish(place, bin);
                doomed.put(place, bin);
            }
            Set<String> mentioned = mentions.now();
            for (var each : doomed.entrySet()) {
                if (mentioned.contains(each.getKey().getFileName().toString())
                        || isTouchedAfter(each.getValue(), cutoff)) {
                    throw new CommandFailed(
                            each.getKey() + " came into use just now, so nothing was removed. Run it again.");
                }
            }
            isUnwanted = true;
        } finally {
            for (var each : doomed.entrySet()) {
                if (isUnwanted || Files.exists(each.getKey())) {
                    DurableFiles.deleteTree(each.getValue());
                } else {
                    DurableFiles.publish(each.getValue(), each.getKey());
                }
            }
        }
        // Written after the deleting, since the disk may have been full.
        if (root.listsRemovals()) {
            root.recordRemoved(doomed.keySet().stream()
                    .map(place -> place.getFileName().toString())
                    .filter(Sha256::isDigest)
                    .toList());
        }
        Set<String> left = root.artifacts().stream().map(ArtifactFolder::id).collect(Collectors.toSet());
        for (Path key : root.keys()) {
            if (!left.contains(Files.readString(key).strip())) {
                Files.delete(key);
            }
        }
    }

    /**
     * No stage could make it again: an imported adapter, the user's own evaluation set, a corrected corpus, or files
     * that she uploaded and a job read. An upload that no job ever named was abandoned.
     */
    private static boolean isBroughtByHand(ArtifactFolder artifact, Set<String> everMentioned) throws IOException {
        try {
            Manifest manifest = artifact.manifest();
            return artifact.kind().equals(ArtifactKind.UPLOAD.toString())
                    ? everMentioned.contains(artifact.id())
                    : manifest.inputKey() == null
                            || (manifest.parameters() != null
                                    && !manifest.parameters()
                                            .path("corrections")
                                            .isEmpty());
        } catch (NoSuchFileException | JacksonException e) {
            throw new CommandFailed("The manifest of " + artifact.name()
                    + " cannot be read, so what it refers to is unknown. Restore or delete that folder first.");
        }
    }

    private static boolean isTouchedAfter(Path folder, Instant cutoff) throws IOException {
        return SyncedFolders.tree(folder).stream()
                .anyMatch(path -> path.toFile().lastModified() > cutoff.toEpochMilli());
    }
}
