package dev.tadka.train.checkpoint;

import dev.tadka.contract.json.StoredJson;
import dev.tadka.system.DurableFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;
import tools.jackson.core.JacksonException;

/**
 * One run's checkpoints, a folder {@code step-N} for each. The first rank commits one by writing its marker, and retires
 * those no longer wanted. One found damaged is renamed, and left for the operator.
 */
public record CheckpointFolder(Path path) {

    private static final Pattern STEP = Pattern.compile("step-\\d{8,}");
    private static final Pattern RETIRED = Pattern.compile("retired|deleting-step-\\d{8,}");

    /** Hears of damage, to tell the user. */
    public interface Witness {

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

    /** Call only while no rank is running: it removes the saves that they left unfinished. */
    public void settle() throws IOException {
        for (Path folder : children(STEP)) {
            if (!hasMarker(folder)) {
                FileSystemUtils.deleteRecursively(folder);
            }
        }
        for (Path folder : children(RETIRED)) {
            FileSystemUtils.deleteRecursively(folder);
        }
    }

    /** Of a settled folder. */
    public Optional<Checkpoint> newestSound(Witness witness) throws IOException {
        for (Path folder : children(STEP).reversed()) {
            Optional<Checkpoint> checkpoint = soundOrSetAside(folder, witness);
            if (checkpoint.isPresent()) {
                return checkpoint;
            }
        }
        return Optional.empty();
    }

    /** The one with the lowest held-out loss. */
    public Optional<Checkpoint> bestSound(Witness witness) throws IOException {
        while (true) {
            Optional<Checkpoint> best = Checkpoint.best(committed());
            if (best.isEmpty() || soundOrSetAside(best.get().folder(), witness).isPresent()) {
                return best;
            }
        }
    }

    private Optional<Checkpoint> soundOrSetAside(Path folder, Witness witness) throws IOException {
        Optional<Checkpoint> checkpoint = readCommitted(folder);
        Optional<SaveReport> receipt = read(folder.resolve(SaveReport.FILE_NAME), SaveReport.class);
        Optional<String> damage = receipt.isPresent() && receipt.equals(checkpoint.map(Checkpoint::receipt))
                ? checkpoint.orElseThrow().findDamage()
                : Optional.of("its receipt and its commit marker do not agree");
        if (damage.isEmpty()) {
            return checkpoint;
        }
        Path renamed = path.resolve("damaged-" + folder.getFileName());
        FileSystemUtils.deleteRecursively(renamed);
        witness.setAside(DurableFiles.rename(folder, renamed), damage.get());
        return Optional.empty();
    }

    // From a listing: an NFS client remembers that a name was absent, though another host has made it since.
    private static boolean hasMarker(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.anyMatch(file -> file.endsWith(CommitMarker.FILE_NAME));
        }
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
