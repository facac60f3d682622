package dev.tadka.train.checkpoint;

import dev.tadka.system.Sha256;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The ranks' account of a save.
 *
 * @param heldOutLoss null when it was not measured at this step
 */
public record SaveReport(
        int formatVersion,
        int step,
        int totalSteps,
        int ranks,
        @Nullable Double heldOutLoss,
        double heldOutLossBefore,
        double writeSeconds,
        List<Entry> files) {

    static final String FILE_NAME = "written.json";

    public SaveReport {
        files = List.copyOf(files);
    }

    public boolean isOfLastStep() {
        return step == totalSteps;
    }

    public long bytes() {
        return files.stream().mapToLong(Entry::bytes).sum();
    }

    /** Describes the first file that is missing, has another size, or does not match the hash given here. */
    Optional<String> findDamage(Path folder) {
        return files.parallelStream()
                .flatMap(file -> file.findDamage(folder).stream())
                .findFirst();
    }

    /** A shard has no {@code sha256} from format 2 on: the hashes of its blocks are in a file that has one. */
    public record Entry(String name, long bytes, @Nullable String sha256) {

        private Optional<String> findDamage(Path folder) {
            Path file = folder.resolve(name);
            try {
                if (Files.notExists(file)) {
                    return Optional.of(name + " is missing");
                }
                if (Files.size(file) != bytes) {
                    return Optional.of(name + " has " + Files.size(file) + " bytes of " + bytes);
                }
                return sha256 == null || Sha256.of(file).equals(sha256)
                        ? Optional.empty()
                        : Optional.of(name + " does not match its hash");
            } catch (IOException e) {
                // A mount that does not answer says nothing about the checkpoint, so it must not be set aside.
                throw new UncheckedIOException(e);
            }
        }
    }
}
