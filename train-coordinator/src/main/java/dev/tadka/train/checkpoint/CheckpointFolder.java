package dev.tadka.train.checkpoint;

import dev.tadka.contract.json.StoredJson;
import dev.tadka.system.DurableFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;
import tools.jackson.core.JacksonException;

/**
 * One run's checkpoints, a folder {@code step-N} for each. Such a folder is unfinished until the ranks' receipt appears,
 * written until the commit marker does, and then committed. One found damaged is renamed, and left for the operator.
 */
public record CheckpointFolder(Path path, Clock clock) {

    private static final Pattern STEP = Pattern.compile("step-\\d{8,}");
    private static final Pattern HALF_DELETED = Pattern.compile("deleting-step-\\d{8,}");

    /** Hears what happens to checkpoints, to tell the user. */
    public interface Witness {

        void committed(Checkpoint checkpoint);

        void setAside(Path folder, String damage);
    }

    /** Oldest first. Reads only the markers, and is safe beside a run. */
    public List<Checkpoint> committed() throws IOException {
        if (!Files.isDirectory(path)) {
            return List.of();
        }
        List<Checkpoint> found = new ArrayList<>();
        for (Path folder : children(STEP)) {
            readCommitted(folder).ifPresent(found::add);
        }
        return found;
    }

    /** Commits what the ranks have finished writing. An older checkpoint is deleted only after a sound newer one. */
    public void commitWritten(Retention retention, Witness witness) throws IOException {
        for (Path folder : children(STEP)) {
            if (Files.notExists(folder.resolve(CommitMarker.FILE_NAME))
                    && Files.exists(folder.resolve(SaveReport.FILE_NAME))) {
                Optional<Checkpoint> checkpoint = commit(folder, witness);
                if (checkpoint.isPresent()) {
                    witness.committed(checkpoint.get());
                    for (Checkpoint surplus : retention.surplus(committed())) {
                        delete(surplus.folder());
                    }
                }
            }
        }
    }

    /** Call only while no rank is running: it removes the saves that they left unfinished. */
    public void settle(Retention retention, Witness witness) throws IOException {
        commitWritten(retention, witness);
        for (Path folder : children(STEP)) {
            if (Files.notExists(folder.resolve(CommitMarker.FILE_NAME))) {
                FileSystemUtils.deleteRecursively(folder);
            }
        }
        for (Path folder : children(HALF_DELETED)) {
            FileSystemUtils.deleteRecursively(folder);
        }
    }

    /** Of a settled folder. DCP would load a flipped byte without a word, so every file is hashed again. */
    public Optional<Checkpoint> newestSound(Witness witness) throws IOException {
        for (Path folder : children(STEP).reversed()) {
            Optional<Checkpoint> checkpoint = readCommitted(folder);
            Optional<SaveReport> receipt = read(folder.resolve(SaveReport.FILE_NAME), SaveReport.class);
            Optional<String> damage = receipt.isPresent() && receipt.equals(checkpoint.map(Checkpoint::receipt))
                    ? receipt.get().findDamage(folder)
                    : Optional.of("its receipt and its commit marker do not agree");
            if (damage.isEmpty()) {
                return checkpoint;
            }
            setAside(folder, damage.get(), witness);
        }
        return Optional.empty();
    }

    private Optional<Checkpoint> commit(Path folder, Witness witness) throws IOException {
        Optional<SaveReport> written = read(folder.resolve(SaveReport.FILE_NAME), SaveReport.class);
        Optional<String> damage =
                written.isPresent() ? written.get().findDamage(folder) : Optional.of("its receipt cannot be read");
        if (damage.isPresent()) {
            setAside(folder, damage.get(), witness);
            return Optional.empty();
        }
        // The ranks synced each file's content. DCP does not sync the folders that name them.
        DurableFiles.sync(folder);
        DurableFiles.sync(path);
        CommitMarker marker = new CommitMarker(CommitMarker.FORMAT_VERSION, clock.instant(), written.orElseThrow());
        DurableFiles.replace(folder.resolve(CommitMarker.FILE_NAME), StoredJson.MAPPER.writeValueAsString(marker));
        return Optional.of(new Checkpoint(folder, marker.receipt(), marker.committedAt()));
    }

    private void setAside(Path folder, String damage, Witness witness) throws IOException {
        witness.setAside(rename(folder, "damaged-"), damage);
    }

    // Renamed first, so that a crash halfway through leaves nothing that looks like a checkpoint.
    private void delete(Path folder) throws IOException {
        FileSystemUtils.deleteRecursively(rename(folder, "deleting-"));
    }

    private Path rename(Path folder, String prefix) throws IOException {
        Path renamed = path.resolve(prefix + folder.getFileName());
        FileSystemUtils.deleteRecursively(renamed);
        return DurableFiles.rename(folder, renamed);
    }

    private static Optional<Checkpoint> readCommitted(Path folder) throws IOException {
        return read(folder.resolve(CommitMarker.FILE_NAME), CommitMarker.class)
                .filter(marker -> marker.receipt() != null)
                .map(marker -> new Checkpoint(folder, marker.receipt(), marker.committedAt()));
    }

    private static <T> Optional<T> read(Path file, Class<T> type) throws IOException {
        try {
            return Optional.ofNullable(StoredJson.MAPPER.readValue(Files.readAllBytes(file), type));
        } catch (NoSuchFileException | JacksonException absentOrDamaged) {
            return Optional.empty();
        }
    }

    private List<Path> children(Pattern name) throws IOException {
        try (Stream<Path> children = Files.list(path)) {
            return children.filter(child ->
                            name.matcher(child.getFileName().toString()).matches())
                    .sorted()
                    .toList();
        }
    }
}
