package dev.tadka.console.engine;

import dev.tadka.platform.install.Install;
import dev.tadka.platform.storage.DurableFiles;
import dev.tadka.platform.storage.StoredJson;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** One file for each role that is held. Like the processes they describe, they belong to this machine. */
final class Assignments {

    private final Path folder;

    Assignments(Install install) {
        this.folder = install.home().resolve("engines");
    }

    Optional<Assignment> find(Role role) {
        try {
            return Optional.of(StoredJson.MAPPER.readValue(Files.readString(file(role)), Assignment.class));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    synchronized void put(Role role, Assignment assignment) {
        try {
            DurableFiles.replace(file(role), StoredJson.MAPPER.writeValueAsString(assignment));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Does nothing to a role that has been freed meanwhile. */
    synchronized Optional<Assignment> update(Role role, UnaryOperator<Assignment> change) {
        Optional<Assignment> changed = find(role).map(change);
        changed.ifPresent(assignment -> put(role, assignment));
        return changed;
    }

    synchronized void remove(Role role) {
        try {
            Files.deleteIfExists(file(role));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Path file(Role role) {
        return folder.resolve(role.label() + ".json");
    }
}
