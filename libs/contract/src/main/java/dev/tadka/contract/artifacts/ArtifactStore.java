package dev.tadka.contract.artifacts;

import dev.tadka.contract.artifacts.ArtifactUnavailable.Reason;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.system.DurableFiles;
import dev.tadka.system.Sha256;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The artifact root: {@code KIND/ID/} for each artifact, {@code keys/} from input key to id, and {@code drafts/}. It
 * needs no database and no lock, only a file system whose rename is atomic, so all services and replicas share it.
 */
public final class ArtifactStore {

    private static final Set<String> NOT_KINDS = Set.of("keys", "drafts", "work", "checkpoints");
    private static final Pattern DRAFT = Pattern.compile("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{64}");
    private static final Duration ABANDONED_AFTER = Duration.ofDays(1);

    private final Path root;

    public ArtifactStore(Path root) {
        this.root = root;
    }

    public ArtifactDraft draft(ArtifactKind kind) throws IOException {
        return new ArtifactDraft(
                this,
                kind,
                Files.createDirectories(
                        root.resolve("drafts").resolve(UUID.randomUUID().toString())));
    }

    /** Safe on a caller's text: what is not an id finds nothing. */
    public Optional<Artifact> find(ArtifactKind kind, String id) {
        if (!Sha256.isDigest(id)) {
            return Optional.empty();
        }
        Path folder = root.resolve(kind.toString()).resolve(id);
        try {
            Path file = folder.resolve(Manifest.FILE_NAME);
            if (!Sha256.of(file).equals(id)) {
                throw new ArtifactUnavailable(
                        Reason.UNREADABLE,
                        null,
                        "The manifest of " + kind + " " + id + " is damaged. Restore or delete " + folder + ".");
            }
            Manifest manifest = StoredJson.MAPPER.readValue(file, Manifest.class);
            if (manifest.formatVersion() > Manifest.FORMAT_VERSION) {
                throw new ArtifactUnavailable(
                        Reason.UNREADABLE,
                        null,
                        "The " + kind + " " + id + " was written by a later release of Tadka.");
            }
            return Optional.of(
                    new Artifact(id, folder, Files.getLastModifiedTime(file).toInstant(), manifest));
        } catch (NoSuchFileException absent) {
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** For an id in a route's path: a 404 when there is no such artifact. */
    public Artifact require(ArtifactKind kind, String id) {
        return find(kind, id)
                .orElseThrow(() -> new ArtifactUnavailable(
                        Reason.ABSENT, null, "There is no " + kind + " with the id " + id + "."));
    }

    /** For an id in a request's body: a 400 that names the field. */
    public Artifact require(ArtifactKind kind, String id, String field) {
        return find(kind, id)
                .orElseThrow(
                        () -> new ArtifactUnavailable(Reason.ABSENT, field, "there is no " + kind + " with this id"));
    }

    public Optional<Artifact> find(ArtifactId id) {
        return find(id.kind(), id.value());
    }

    public Artifact require(ArtifactId id) {
        return require(id.kind(), id.value());
    }

    public Artifact require(ArtifactId id, String field) {
        return require(id.kind(), id.value(), field);
    }

    public Optional<Artifact> findByInputKey(ArtifactKind kind, InputKey key) {
        try {
            String id = Files.readString(keyFile(key)).strip();
            return find(kind, id).filter(ArtifactStore::markAsWanted);
        } catch (NoSuchFileException neverMade) {
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Newest first. */
    public List<Artifact> list(ArtifactKind kind) {
        return children(root.resolve(kind.toString())).stream()
                .flatMap(folder -> find(kind, folder.getFileName().toString()).stream())
                .sorted(Comparator.comparing(Artifact::createdAt).reversed())
                .toList();
    }

    /** Every artifact's folder, unread, so also the damaged ones and those of kinds that this release does not know. */
    public List<ArtifactFolder> folders() {
        return children(root).stream()
                .filter(shelf -> !NOT_KINDS.contains(name(shelf)))
                .flatMap(shelf -> namedByHash(shelf).map(each -> new ArtifactFolder(name(shelf), name(each), each)))
                .toList();
    }

    /** The files that each lead from an input key to an id. */
    public List<Path> keyFiles() {
        return namedByHash(root.resolve("keys")).toList();
    }

    private static Stream<Path> namedByHash(Path folder) {
        return children(folder).stream().filter(each -> Sha256.isDigest(name(each)));
    }

    private static String name(Path path) {
        return path.getFileName().toString();
    }

    Artifact admit(ArtifactKind kind, String id, Path draft, @Nullable InputKey key) throws IOException {
        Path shelf = Files.createDirectories(root.resolve(kind.toString()));
        try {
            DurableFiles.rename(draft, shelf.resolve(id));
        } catch (FileSystemException taken) {
            // The same name means the same content, so losing a race to publish it is success.
            if (find(kind, id).filter(ArtifactStore::markAsWanted).isEmpty()) {
                // Or the one that was in the way has been collected just now.
                DurableFiles.rename(draft, shelf.resolve(id));
            }
        }
        DurableFiles.sync(shelf);
        DurableFiles.sync(root);
        if (key != null) {
            DurableFiles.replace(keyFile(key), id);
        }
        return require(kind, id);
    }

    /**
     * Garbage collection spares what was touched lately, and a row may be about to name this one. The folder's time is
     * set, since the manifest's is the artifact's age. False if it has been collected meanwhile.
     */
    private static boolean markAsWanted(Artifact artifact) {
        return artifact.folder().toFile().setLastModified(System.currentTimeMillis())
                || Files.exists(artifact.folder());
    }

    /** Removes what crashed writers left. Age is the only sign that holds across machines. */
    public void removeAbandonedDrafts(Instant now) throws IOException {
        long cutoff = now.minus(ABANDONED_AFTER).toEpochMilli();
        for (Path draft : children(root.resolve("drafts"))) {
            // The root may be a shared mount, with a folder of this name that holds someone's own files.
            if (!DRAFT.matcher(draft.getFileName().toString()).matches()) {
                continue;
            }
            try (Stream<Path> tree = Files.walk(draft)) {
                if (tree.allMatch(path -> path.toFile().lastModified() < cutoff)) {
                    DurableFiles.deleteTree(draft);
                }
            } catch (NoSuchFileException | UncheckedIOException publishedOrRemovedMeanwhile) {
                // Not abandoned, or no longer there.
            }
        }
    }

    private Path keyFile(InputKey key) {
        return root.resolve("keys").resolve(key.hex());
    }

    private static List<Path> children(Path folder) {
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted().toList();
        } catch (NoSuchFileException | NotDirectoryException noneYet) {
            return List.of();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
