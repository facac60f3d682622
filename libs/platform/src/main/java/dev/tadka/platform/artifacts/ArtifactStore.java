package dev.tadka.platform.artifacts;

import dev.tadka.platform.storage.DurableFiles;
import dev.tadka.platform.storage.Sha256;
import dev.tadka.platform.storage.StoredJson;
import dev.tadka.platform.web.Problems;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.FileSystemUtils;

/**
 * The artifact root: {@code KIND/ID/} for each artifact, {@code keys/} from input key to id, and {@code drafts/}. It
 * needs no database and no lock, only a file system whose rename is atomic, so all services and replicas share it.
 */
public final class ArtifactStore {

    private static final Pattern KIND = Pattern.compile("(?!(?:keys|drafts|work)$)[a-z][a-z_-]{0,39}");
    private static final Pattern DRAFT = Pattern.compile("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{64}");
    private static final Duration ABANDONED_AFTER = Duration.ofDays(1);

    private final Path root;

    public ArtifactStore(Path root) {
        this.root = root;
    }

    public Draft draft(String kind) throws IOException {
        if (!KIND.matcher(kind).matches()) {
            throw new IllegalArgumentException(kind + " cannot name a kind of artifact");
        }
        return new Draft(
                this,
                kind,
                Files.createDirectories(
                        root.resolve("drafts").resolve(UUID.randomUUID().toString())));
    }

    /** Safe on a caller's text: what is not an id finds nothing. */
    public Optional<Artifact> find(String kind, String id) {
        if (!KIND.matcher(kind).matches() || !Sha256.isDigest(id)) {
            return Optional.empty();
        }
        Path folder = root.resolve(kind).resolve(id);
        try {
            Path file = folder.resolve(Manifest.FILE_NAME);
            if (!Sha256.of(file).equals(id)) {
                throw Problems.conflict(
                        "The manifest of " + kind + " " + id + " is damaged. Restore or delete " + folder + ".");
            }
            Manifest manifest = StoredJson.MAPPER.readValue(file, Manifest.class);
            if (manifest.formatVersion() > Manifest.FORMAT_VERSION) {
                throw Problems.conflict("The " + kind + " " + id + " was written by a later release of Tadka.");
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
    public Artifact require(String kind, String id) {
        return find(kind, id).orElseThrow(() -> Problems.notFound("There is no " + kind + " with the id " + id + "."));
    }

    /** For an id in a request's body: a 400 that names the field. */
    public Artifact require(String kind, String id, String field) {
        return find(kind, id).orElseThrow(() -> Problems.badField(field, "there is no " + kind + " with this id"));
    }

    public Optional<Artifact> findByInputKey(String kind, InputKey key) {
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
    public List<Artifact> list(String kind) {
        if (!KIND.matcher(kind).matches()) {
            return List.of();
        }
        return children(root.resolve(kind)).stream()
                .flatMap(folder -> find(kind, folder.getFileName().toString()).stream())
                .sorted(Comparator.comparing(Artifact::createdAt).reversed())
                .toList();
    }

    Artifact admit(String kind, String id, Path draft, @Nullable InputKey key) throws IOException {
        Path shelf = Files.createDirectories(root.resolve(kind));
        try {
            Files.move(draft, shelf.resolve(id), StandardCopyOption.ATOMIC_MOVE);
        } catch (FileSystemException taken) {
            // The same name means the same content, so losing a race to publish it is success.
            if (find(kind, id).filter(ArtifactStore::markAsWanted).isEmpty()) {
                // Or the one that was in the way has been collected just now.
                Files.move(draft, shelf.resolve(id), StandardCopyOption.ATOMIC_MOVE);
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
    void removeAbandonedDrafts(Instant now) throws IOException {
        long cutoff = now.minus(ABANDONED_AFTER).toEpochMilli();
        for (Path draft : children(root.resolve("drafts"))) {
            // The root may be a shared mount, with a folder of this name that holds someone's own files.
            if (!DRAFT.matcher(draft.getFileName().toString()).matches()) {
                continue;
            }
            try (Stream<Path> tree = Files.walk(draft)) {
                if (tree.allMatch(path -> path.toFile().lastModified() < cutoff)) {
                    FileSystemUtils.deleteRecursively(draft);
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
            return children.toList();
        } catch (NoSuchFileException noneYet) {
            return List.of();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
