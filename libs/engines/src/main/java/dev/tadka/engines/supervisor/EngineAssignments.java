package dev.tadka.engines.supervisor;

import dev.tadka.contract.install.HomeLayout;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.inference.ModelRole;
import dev.tadka.system.DurableFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One file for each seat that is held. Like the processes they describe, they belong to this machine. */
final class EngineAssignments {

    private final Path folder;

    EngineAssignments(HomeLayout folders) {
        this.folder = folders.home().resolve("engines");
    }

    List<EngineSeat> seats() {
        return Stream.of(ModelRole.values())
                .flatMap(role -> EngineSeat.all(role).stream())
                .filter(seat -> Files.exists(file(seat)))
                .toList();
    }

    Optional<EngineAssignment> find(EngineSeat seat) {
        try {
            return Optional.of(StoredJson.MAPPER.readValue(Files.readString(file(seat)), EngineAssignment.class));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    synchronized void put(EngineSeat seat, EngineAssignment assignment) {
        try {
            DurableFiles.replace(file(seat), StoredJson.MAPPER.writeValueAsString(assignment));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Does nothing to a seat that has been freed meanwhile. */
    synchronized Optional<EngineAssignment> update(EngineSeat seat, UnaryOperator<EngineAssignment> change) {
        Optional<EngineAssignment> changed = find(seat).map(change);
        changed.ifPresent(assignment -> put(seat, assignment));
        return changed;
    }

    synchronized void remove(EngineSeat seat) {
        try {
            Files.deleteIfExists(file(seat));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Path file(EngineSeat seat) {
        return folder.resolve(seat.name() + ".json");
    }
}
