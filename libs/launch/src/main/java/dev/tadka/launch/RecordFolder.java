package dev.tadka.launch;

import dev.tadka.system.ExclusiveLock;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** The folder of records: {@code NAME.process} for each name, and {@code LAUNCH_ID.exit} for each ended launch. */
record RecordFolder(Path folder) {

    private static final String SUFFIX = ".process";

    ExclusiveLock lock() throws IOException {
        return ExclusiveLock.acquire(Files.createDirectories(folder), ".lock");
    }

    Optional<ProcessRecord> find(String name) {
        return Launch.isValidName(name) ? ProcessRecord.read(folder.resolve(name + SUFFIX)) : Optional.empty();
    }

    List<ProcessRecord> list() {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(SUFFIX))
                    .flatMap(file -> ProcessRecord.read(file).stream())
                    .sorted(Comparator.comparing(ProcessRecord::startedAt))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void save(ProcessRecord launch) throws IOException {
        launch.write(folder.resolve(launch.name() + SUFFIX));
    }

    /** Leaves a newer launch of the same name alone. Call it with the lock held. */
    void drop(ProcessRecord launch) throws IOException {
        if (find(launch.name()).filter(launch::equals).isPresent()) {
            Files.delete(folder.resolve(launch.name() + SUFFIX));
        }
        Files.deleteIfExists(exitFile(launch.launchId()));
    }

    Path exitFile(String launchId) {
        return folder.resolve(launchId + ".exit");
    }

    OptionalInt exitCode(ProcessRecord launch) {
        try {
            return OptionalInt.of(Integer.parseInt(
                    Files.readString(exitFile(launch.launchId())).strip()));
        } catch (IOException | NumberFormatException notWrittenYet) {
            return OptionalInt.empty();
        }
    }
}
