package dev.tadka.cli.keeping;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.cli.install.DataPlaces;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.contract.artifacts.ArtifactFolder;
import dev.tadka.system.DurableFiles;
import dev.tadka.system.Sha256;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * A backup folder: {@code backup.json}, the database dump and the copy of the home's files that it names, and
 * {@code artifacts/}. The index is replaced last, so a backup that fails or is interrupted leaves the one before it whole.
 */
record Backup(Path folder) {

    private static final int FORMAT_VERSION = 2;
    private static final String INDEX = "backup.json";
    private static final Pattern OURS = Pattern.compile("artifacts|home(-\\d+)?|database-.*\\.sql|\\..*");
    private static final Pattern OF_ONE_BACKUP = Pattern.compile("home-\\d{13}|database-\\d+\\.sql");
    private static final String FIRST_FORMAT_HOME = "home";
    private static final int FAULTS_NAMED = 5;

    /** The first format names no {@code home}, and has no hashes of its files. */
    record Index(
            int formatVersion,
            Instant createdAt,
            String database,
            String databaseSha256,
            List<String> artifacts,
            @Nullable String home,
            @Nullable Map<String, String> homeFiles) {}

    record Outcome(Path folder, Instant createdAt, int artifacts, int artifactsCopied) {}

    ArtifactInventory artifactRoot() {
        return new ArtifactInventory(folder.resolve("artifacts"));
    }

    Outcome take(InstallFolders install, ServiceSchemas records, Instant now) throws IOException, InterruptedException {
        requireRoom(install);
        if (records.schemas().isEmpty()) {
            throw new CommandFailed("There is nothing to back up: the services have never run on this database.");
        }
        Optional<Index> earlier = Files.exists(folder.resolve(INDEX)) ? Optional.of(index()) : Optional.empty();
        Files.createDirectories(folder);
        // It holds the token, and what the household has asked for.
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));

        Path dumpFile = folder.resolve("database-" + now.toEpochMilli() + ".sql");
        Path homeCopy = folder.resolve("home-" + now.toEpochMilli());
        Path draft = folder.resolve(".draft");
        try {
            // The database first: artifacts are published before any row names them, so the copy below holds them all.
            records.dump(draft);
            Dump dump = Dump.read(draft);
            if (earlier.isPresent()) {
                requireSameInstall(earlier.get(), dump);
            }
            List<String> names = install.root().artifacts().stream()
                    .map(ArtifactFolder::name)
                    .toList();
            int copied = copyArtifacts(install.root(), dump);
            Map<String, String> homeFiles = HomeFiles.save(install, homeCopy);
            DurableFiles.publish(draft, dumpFile);
            Index index = new Index(
                    FORMAT_VERSION,
                    now,
                    dumpFile.getFileName().toString(),
                    Sha256.of(dumpFile),
                    names,
                    homeCopy.getFileName().toString(),
                    homeFiles);
            DurableFiles.replace(
                    folder.resolve(INDEX),
                    JsonMapper.shared().writerWithDefaultPrettyPrinter().writeValueAsString(index));
            removeAllBut(Set.of(dumpFile, homeCopy), earlier);
            return new Outcome(folder, now, names.size(), copied);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private int copyArtifacts(ArtifactInventory root, Dump dump) throws IOException {
        int copied = root.copyTo(artifactRoot());
        Set<String> removed = root.removed(dump);
        List<String> faults =
                new ArrayList<>(artifactRoot().missing(dump, removed).values());
        // What only an earlier backup still holds has not been read by the copying.
        for (ArtifactFolder artifact : artifactRoot().artifacts()) {
            if (!Files.exists(root.folder().resolve(artifact.name()))) {
                faults.addAll(artifact.faults());
            }
        }
        if (!faults.isEmpty()) {
            throw new CommandFailed(
                    ("No backup was made, since it would not be complete: %s. Check that %s is where the"
                                    + " artifacts lie. If they are lost for good, ./tadka verify --accept-losses gives them up.")
                            .formatted(some(faults), root.folder()));
        }
        artifactRoot().recordRemoved(removed);
        if (!root.listsRemovals()) {
            root.recordRemoved(removed);
        }
        return copied;
    }

    /** A new install that took over a nightly job would otherwise replace the only copy of the lost one. */
    private void requireSameInstall(Index earlier, Dump dump) throws IOException {
        Path file = folder.resolve(earlier.database());
        if (Files.isRegularFile(file) && !Dump.read(file).firstStarted().equals(dump.firstStarted())) {
            throw new CommandFailed(folder + " is the backup of another install, and this one would replace it. "
                    + "Give a new folder.");
        }
    }

    private void removeAllBut(Set<Path> current, Optional<Index> earlier) throws IOException {
        for (Path old : SyncedFolders.children(folder)) {
            boolean isOurs = OF_ONE_BACKUP.matcher(old.getFileName().toString()).matches()
                    || earlier.map(this::homeCopy).filter(old::equals).isPresent();
            if (isOurs && !current.contains(old)) {
                DurableFiles.deleteTree(old);
            }
        }
    }

    /**
     * The database goes in last and at once, so a restore that failed can simply be run again. The caller removes the
     * mark that keeps the home from starting until then.
     */
    Outcome restore(InstallFolders install, ServiceSchemas records) throws IOException, InterruptedException {
        Index index = index();
        Path mark = install.home().resolve(DataPlaces.RESTORE_MARK);
        boolean isLoaded = !records.schemas().isEmpty();
        if (isLoaded && !(Files.exists(mark) && Files.readString(mark).equals(index.databaseSha256()))) {
            throw new CommandFailed("This install already holds data, and a restore overwrites nothing. "
                    + "Set TADKA_HOME to a new folder (and TADKA_DATABASE_URL, if you use it, to an empty database).");
        }
        List<String> faults = faults();
        if (!faults.isEmpty()) {
            throw new CommandFailed("The backup is damaged: " + some(faults));
        }
        HomeFiles.requireNothingOverwritten(homeCopy(index), install);
        DurableFiles.replace(mark, index.databaseSha256());
        Path dumpFile = folder.resolve(index.database());
        int copied = artifactRoot().copyTo(install.root());
        install.root().recordRemoved(artifactRoot().removed(Dump.read(dumpFile)));
        HomeFiles.restore(homeCopy(index), install);
        if (!isLoaded) {
            records.load(dumpFile);
        }
        return new Outcome(folder, index.createdAt(), index.artifacts().size(), copied);
    }

    /** Reads every byte, and looks for every artifact that the backup's own database names. */
    List<String> faults() throws IOException {
        Index index = index();
        List<String> faults = new ArrayList<>();
        List<String> absent = index.artifacts().stream()
                .filter(name -> !Files.isDirectory(artifactRoot().folder().resolve(name)))
                .toList();
        absent.forEach(name -> faults.add(name + " is missing"));
        Path dumpFile = folder.resolve(index.database());
        if (isUnchanged(dumpFile, index.databaseSha256())) {
            Dump dump = Dump.read(dumpFile);
            artifactRoot().missing(dump, artifactRoot().removed(dump)).forEach((id, fault) -> {
                if (absent.stream().noneMatch(name -> name.endsWith(id))) {
                    faults.add(fault);
                }
            });
        } else {
            faults.add(index.database() + " is missing or has changed");
        }
        Map<String, String> homeFiles = requireNonNullElse(index.homeFiles(), Map.of());
        for (var file : homeFiles.entrySet()) {
            if (!isUnchanged(homeCopy(index).resolve(file.getKey()), file.getValue())) {
                faults.add(index.home() + "/" + file.getKey() + " is missing or has changed");
            }
        }
        faults.addAll(artifactRoot().faults());
        return faults;
    }

    private static boolean isUnchanged(Path file, String sha256) throws IOException {
        return Files.isRegularFile(file) && Sha256.of(file).equals(sha256);
    }

    private static String some(List<String> faults) {
        return faults.size() <= FAULTS_NAMED
                ? String.join("; ", faults)
                : String.join("; ", faults.subList(0, FAULTS_NAMED)) + "; and " + (faults.size() - FAULTS_NAMED)
                        + " more";
    }

    private Path homeCopy(Index index) {
        return folder.resolve(requireNonNullElse(index.home(), FIRST_FORMAT_HOME));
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

    private void requireRoom(InstallFolders install) throws IOException {
        for (Path own : List.of(install.home(), install.root().folder(), install.lexicon())) {
            if (withoutLinks(folder).startsWith(withoutLinks(own))) {
                throw new CommandFailed("A backup inside the install would be lost with it. Choose another folder.");
            }
        }
        boolean foreign = SyncedFolders.children(folder).stream()
                .anyMatch(child -> !OURS.matcher(child.getFileName().toString()).matches());
        if (Files.isRegularFile(folder) || (foreign && !Files.exists(folder.resolve(INDEX)))) {
            throw new CommandFailed(folder + " holds other files. Give a new folder, or an earlier backup.");
        }
    }

    private static Path withoutLinks(Path path) throws IOException {
        Path parent = path.getParent();
        return Files.exists(path) || parent == null
                ? path.toRealPath()
                : withoutLinks(parent).resolve(path.getFileName());
    }
}
