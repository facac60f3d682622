package dev.tadka.cli.keeping;

import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.system.DurableFiles;
import dev.tadka.system.Sha256;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The small files that go with the data: the secrets, the user's lexicon and which model each role holds. */
final class HomeFiles {

    private static final String LEXICON = "lexicon/";
    private static final String ENGINES = "engines/";
    // These describe one machine, with its ports, folders and database.
    private static final Set<String> STAY_BEHIND =
            Set.of("database-password", "settings.json", "ceilings.json", ENGINES + "hosts.json");

    private HomeFiles() {}

    /** Links are followed, so that the copy needs nothing outside itself. Returns each file's hash by its name. */
    static Map<String, String> save(InstallFolders install, Path copy) throws IOException {
        Files.createDirectories(copy);
        Map<String, String> hashes = new TreeMap<>();
        for (var file : list(install.home(), install.lexicon()).entrySet()) {
            Path target = copy.resolve(file.getKey());
            SyncedFolders.replace(file.getValue().toRealPath(), target);
            hashes.put(file.getKey(), Sha256.of(target));
        }
        return hashes;
    }

    /** A lexicon folder may be shared, or have outlived its home, and then be newer than the copy. */
    static void requireNothingOverwritten(Path copy, InstallFolders install) throws IOException {
        for (var file : list(copy, copy.resolve(LEXICON)).entrySet()) {
            Path target = place(file.getKey(), install);
            if (file.getKey().startsWith(LEXICON)
                    && Files.exists(target)
                    && Files.mismatch(file.getValue(), target) >= 0) {
                throw new CommandFailed(target + " differs from the backup's, and a restore overwrites nothing. "
                        + "Move it aside until the restore is done.");
            }
        }
    }

    static void restore(Path copy, InstallFolders install) throws IOException {
        for (var file : list(copy, copy.resolve(LEXICON)).entrySet()) {
            Path target = place(file.getKey(), install);
            if (!file.getKey().startsWith(LEXICON) || !Files.exists(target)) {
                SyncedFolders.replace(file.getValue().toRealPath(), target);
            }
            if (file.getKey().startsWith(ENGINES)) {
                forgetOwnPort(target);
            }
        }
    }

    /** An engine that the other install ran itself will get a port of this one. */
    private static void forgetOwnPort(Path assignment) throws IOException {
        JsonNode held = JsonMapper.shared().readTree(assignment);
        if (held instanceof ObjectNode own && held.path("own").asBoolean(false)) {
            own.putArray("endpoints");
            DurableFiles.replace(assignment, own.toString());
        }
    }

    private static Path place(String name, InstallFolders install) {
        return name.startsWith(LEXICON)
                ? install.lexicon().resolve(name.substring(LEXICON.length()))
                : install.home().resolve(name);
    }

    private static Map<String, Path> list(Path home, Path lexicon) throws IOException {
        Map<String, Path> files = new TreeMap<>();
        for (Path folder : List.of(home, home.resolve(ENGINES))) {
            SyncedFolders.children(folder).stream()
                    .filter(file -> Files.isRegularFile(file) && !isHidden(file.getFileName()))
                    .forEach(file -> files.put(home.relativize(file).toString(), file));
        }
        files.keySet().removeAll(STAY_BEHIND);
        if (Files.exists(lexicon, LinkOption.NOFOLLOW_LINKS)) {
            try (Stream<Path> tree = Files.walk(lexicon, FileVisitOption.FOLLOW_LINKS)) {
                for (Path file :
                        tree.filter(path -> !isHidden(lexicon.relativize(path))).toList()) {
                    if (!Files.exists(file)) {
                        throw new CommandFailed("The lexicon's " + file + " is a link to nothing. Mend or remove it.");
                    }
                    if (Files.isRegularFile(file)) {
                        files.put(LEXICON + lexicon.relativize(file), file);
                    }
                }
            } catch (UncheckedIOException e) {
                throw new CommandFailed("The lexicon in " + lexicon + " cannot be read whole: " + e.getCause());
            }
        }
        return files;
    }

    /** Drafts, and what editors and version control keep beside a file. */
    private static boolean isHidden(Path relative) {
        return ("/" + relative).contains("/.");
    }
}
