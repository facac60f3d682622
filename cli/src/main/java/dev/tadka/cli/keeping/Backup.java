package dev.tadka.cli.keeping;

import dev.tadka.cli.terminal.CommandFailed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * A backup folder: {@code backup.json}, the database dump that it names, {@code artifacts/} and {@code home/}. The
 * index is replaced last, so an interrupted backup leaves the one before it whole.
 */
record Backup(Path folder) {

    private static final int FORMAT_VERSION = 1;
    private static final String INDEX = "backup.json";
    private static final Pattern OURS = Pattern.compile("artifacts|home|database-.*\\.sql|\\..*");

    record Index(
            int formatVersion, Instant createdAt, String database, String databaseSha256, List<String> artifacts) {}

    record Outcome(Path folder, Instant createdAt, int artifacts, int artifactsCopied) {}

    ArtifactRoot artifactRoot() {
        return new ArtifactRoot(folder.resolve("artifacts"));
    }

    Outcome take(Path home, ArtifactRoot root, Records records) throws IOException, InterruptedException {
        requireRoom(home, root);
        if (records.schemas().isEmpty()) {
            throw new CommandFailed("There is nothing to back up: the services have never run on this database.");
        }
        Files.createDirectories(folder);
        // It holds the token, and what the household has asked for.
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));

        // The database first: artifacts are published before any row names them, so the copy below holds them all.
        Instant now = Instant.now();
        Path draft = folder.resolve(".draft");
        records.dump(draft);
        Path dump = folder.resolve("database-" + now.toEpochMilli() + ".sql");
        Folders.rename(draft, dump);
        List<String> names = root.artifacts().stream().map(StoredArtifact::name).toList();
        int copied = root.copyTo(artifactRoot());
        copySettings(home, folder.resolve("home"));

        Index index = new Index(FORMAT_VERSION, now, dump.getFileName().toString(), StoredArtifact.sha256(dump), names);
        JsonMapper.shared().writerWithDefaultPrettyPrinter().writeValue(draft, index);
        Folders.rename(draft, folder.resolve(INDEX));
        for (Path old : Folders.children(folder)) {
            if (old.getFileName().toString().matches("database-\\d+\\.sql") && !old.equals(dump)) {
                Files.delete(old);
            }
        }
        return new Outcome(folder, now, names.size(), copied);
    }

    /** The database goes in last and at once, so a restore that failed can simply be run again. */
    Outcome restore(Path home, ArtifactRoot root, Records records) throws IOException, InterruptedException {
        Index index = index();
        List<String> faults = ownFaults();
        if (!faults.isEmpty()) {
            throw new CommandFailed("The backup is damaged: " + String.join("; ", faults));
        }
        if (!records.schemas().isEmpty()) {
            throw new CommandFailed("This install already holds data, and a restore overwrites nothing. "
                    + "Set TADKA_HOME to a new folder (and TADKA_DATABASE_URL, if you use it, to an empty database).");
        }
        int copied = artifactRoot().copyTo(root);
        copySettings(folder.resolve("home"), home);
        records.load(folder.resolve(index.database()));
        return new Outcome(folder, index.createdAt(), index.artifacts().size(), copied);
    }

    /** What is wrong with the backup beyond its artifacts' own hashes. */
    List<String> ownFaults() throws IOException {
        Index index = index();
        List<String> faults = new ArrayList<>();
        Path dump = folder.resolve(index.database());
        if (!Files.isRegularFile(dump) || !StoredArtifact.sha256(dump).equals(index.databaseSha256())) {
            faults.add(index.database() + " is missing or has changed");
        }
        index.artifacts().stream()
                .filter(name -> !Files.isDirectory(artifactRoot().folder().resolve(name)))
                .forEach(name -> faults.add(name + " is missing"));
        return faults;
    }

    private Index index() {
        Path file = folder.resolve(INDEX);
        if (!Files.isRegularFile(file)) {
            throw new CommandFailed(folder + " is not a backup: it has no " + INDEX + ".");
        }
        try {
            JsonNode index = JsonMapper.shared().readTree(file);
            if (index.path("formatVersion").asInt(0) > FORMAT_VERSION) {
                throw new CommandFailed(folder + " was written by a later release of Tadka.");
            }
            if (Stream.of("database", "databaseSha256", "artifacts").allMatch(index::hasNonNull)) {
                return JsonMapper.shared().treeToValue(index, Index.class);
            }
            throw new CommandFailed(file + " is damaged: a field is missing.");
        } catch (JacksonException e) {
            throw new CommandFailed(file + " is damaged: " + e.getOriginalMessage());
        }
    }

    private void requireRoom(Path home, ArtifactRoot root) throws IOException {
        if (folder.startsWith(home) || folder.startsWith(root.folder())) {
            throw new CommandFailed("A backup inside the install would be lost with it. Choose another folder.");
        }
        boolean foreign = Folders.children(folder).stream()
                .anyMatch(child -> !OURS.matcher(child.getFileName().toString()).matches());
        if (Files.isRegularFile(folder) || (foreign && !Files.exists(folder.resolve(INDEX)))) {
            throw new CommandFailed(folder + " holds other files. Give a new folder, or an earlier backup.");
        }
    }

    /** The secrets, the user's lexicon and which model each role holds. A database's password stays with it. */
    private static void copySettings(Path from, Path to) throws IOException {
        List<Path> files = new ArrayList<>(Folders.children(from));
        files.addAll(Folders.tree(from.resolve("lexicon")));
        files.addAll(Folders.children(from.resolve("engines")));
        for (Path file : files) {
            if (Files.isRegularFile(file) && !file.equals(from.resolve("database-password"))) {
                Folders.replace(file, to.resolve(from.relativize(file)));
            }
        }
    }
}
