package dev.tadka.contract.artifacts;

import dev.tadka.contract.json.StoredJson;
import dev.tadka.system.DurableFiles;
import dev.tadka.system.Sha256;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** An artifact being written, where no reader looks. Closing it unpublished throws it away. */
public final class ArtifactDraft implements AutoCloseable {

    private final ArtifactStore store;
    private final ArtifactKind kind;
    private final Path folder;

    ArtifactDraft(ArtifactStore store, ArtifactKind kind, Path folder) {
        this.store = store;
        this.kind = kind;
        this.folder = folder;
    }

    public Path folder() {
        return folder;
    }

    /** The name {@code manifest.json} is taken. */
    public Path file(String name) {
        return folder.resolve(name);
    }

    /** Hashes and syncs every file, then makes the artifact appear with one rename. */
    public Artifact publish(Provenance provenance) throws IOException {
        InputKey key = provenance.inputKey();
        String manifest = StoredJson.canonical(new Manifest(
                Manifest.FORMAT_VERSION,
                kind.toString(),
                key == null ? null : key.hex(),
                provenance.parents(),
                StoredJson.MAPPER.valueToTree(provenance.parameters()),
                StoredJson.MAPPER.valueToTree(provenance.summary()),
                sealFiles()));
        Path manifestFile = Files.writeString(file(Manifest.FILE_NAME), manifest, StandardOpenOption.CREATE_NEW);
        seal(manifestFile);
        DurableFiles.sync(folder);
        return store.admit(kind, Sha256.of(manifest), folder, key);
    }

    private List<Manifest.Entry> sealFiles() throws IOException {
        List<Manifest.Entry> entries = new ArrayList<>();
        try (Stream<Path> tree = Files.walk(folder)) {
            for (Path path : tree.sorted().toList()) {
                if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                    DurableFiles.sync(path);
                } else if (Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)) {
                    seal(path);
                    entries.add(
                            new Manifest.Entry(folder.relativize(path).toString(), Files.size(path), Sha256.of(path)));
                } else {
                    throw new IOException("An artifact holds only files and folders, and " + path + " is neither");
                }
            }
        }
        return entries;
    }

    // Readable by all, since a model server may run as another user; the artifact root's own mode decides who gets in.
    private static void seal(Path file) throws IOException {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r--r--r--"));
        DurableFiles.sync(file);
    }

    @Override
    public void close() throws IOException {
        DurableFiles.deleteTree(folder);
    }
}
