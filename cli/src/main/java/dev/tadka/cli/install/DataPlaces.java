package dev.tadka.cli.install;

import static dev.tadka.cli.install.Settings.ARTIFACTS;
import static dev.tadka.cli.install.Settings.DATABASE;
import static dev.tadka.cli.install.Settings.LEXICON;

import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.contract.install.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Refuses to use a home without the artifacts, the lexicon or the database that it had. */
public final class DataPlaces {

    /** In the artifact root: the ids of artifacts that are gone on purpose. It also tells a mounted root from none. */
    public static final String REMOVED_LIST = "removed.txt";
    /** In the home, from the first file that a restore writes until its last step. */
    public static final String RESTORE_MARK = "run/restoring";

    private final Home home;
    private final Settings settings;
    private final Map<String, String> before;
    private final Map<String, String> wanted;

    public DataPlaces(Home home) {
        this.home = home;
        this.settings = home.settings();
        this.before = settings.stored();
        this.wanted = settings.wanted();
    }

    /** Only {@code up} changes where data lies, since it checks the new place and then remembers it. */
    public void requireUnchanged() {
        for (String name : List.of(ARTIFACTS, LEXICON, DATABASE)) {
            if (settings.areStored() && hasChanged(name)) {
                throw new CommandFailed(name + " is not what " + home.folder()
                        + " has stored. Leave it out, or make the change with ./tadka up.");
            }
        }
    }

    /** Every place must hold what the home had, whether or not its setting has changed. */
    public void requireWhole() throws IOException, InterruptedException {
        if (Files.exists(home.folder().resolve(RESTORE_MARK))) {
            throw new CommandFailed("A restore into " + home.folder() + " did not finish. Run it again.");
        }
        if (settings.areStored() || isOfAnEarlierRelease()) {
            requireArtifacts();
            requireLexicon();
            requireDatabase();
        }
    }

    /** After a restore. */
    public void remember() throws IOException {
        layOut();
        settings.storeLasting();
    }

    /** Makes the folders, so that their absence later means that they are lost. */
    void layOut() throws IOException {
        Path root = Files.createDirectories(settings.folder(ARTIFACTS, wanted));
        if (!Files.exists(root.resolve(REMOVED_LIST)) && artifacts(root).isEmpty()) {
            Files.createFile(root.resolve(REMOVED_LIST));
        }
        if (wanted.containsKey(LEXICON)) {
            Files.createDirectories(settings.folder(LEXICON, wanted));
        }
    }

    boolean isOfAnEarlierRelease() {
        return !settings.wereEverStored() && hasRun();
    }

    private void requireArtifacts() throws IOException {
        Path was = settings.folder(ARTIFACTS, before);
        Path now = settings.folder(ARTIFACTS, wanted);
        if (hasChanged(ARTIFACTS)) {
            requireNothingLeftBehind(ARTIFACTS, "artifacts", artifacts(was), artifacts(now));
        }
        boolean isGone = settings.areStored()
                ? !isArtifactRoot(now) && !isArtifactRoot(was)
                : !Files.exists(now) && !Files.exists(was);
        if (isGone) {
            throw new CommandFailed(("This home's artifacts are not in %s. Mount that folder, or give ./tadka up their"
                            + " place as TADKA_ARTIFACTS. If they are lost, restore a backup into a new home, or make"
                            + " the folder %s to go on without them.")
                    .formatted(now, now.resolve("drafts")));
        }
    }

    private void requireLexicon() throws IOException {
        Path was = settings.folder(LEXICON, before);
        Path now = settings.folder(LEXICON, wanted);
        if (hasChanged(LEXICON)) {
            requireNothingLeftBehind(LEXICON, "lexicon files", wordFiles(was), wordFiles(now));
        }
        boolean wasOutOfReach = (before.containsKey(LEXICON) && settings.areStored()) || Files.isSymbolicLink(was);
        if (wasOutOfReach && !Files.exists(was) && !Files.exists(now)) {
            throw new CommandFailed(
                    ("This home's lexicon is not in %s, so its words would not be in force. Mount or make"
                                    + " that folder, or give ./tadka up its place as TADKA_LEXICON.")
                            .formatted(now));
        }
    }

    private void requireNothingLeftBehind(String name, String what, Set<String> atOldPlace, Set<String> atNewPlace) {
        List<String> left =
                atOldPlace.stream().filter(each -> !atNewPlace.contains(each)).toList();
        // An earlier release's old place is only a guess, so any use of the new one is believed.
        if (!left.isEmpty() && (settings.areStored() || atNewPlace.isEmpty())) {
            throw new CommandFailed(("With this %s, %d of the %s in %s would be left behind, such as %s. Copy that"
                            + " folder's content to %s first, or leave the setting out.")
                    .formatted(
                            name,
                            left.size(),
                            what,
                            settings.folder(name, before),
                            left.getFirst(),
                            settings.folder(name, wanted)));
        }
    }

    private void requireDatabase() throws IOException, InterruptedException {
        Database database = new Database(home);
        if (database.isOurs()) {
            if (!database.exists() && (hasRun() || hasChanged(DATABASE))) {
                throw new CommandFailed(home.folder() + " has been used with a database that is not in it, and an empty"
                        + " one would hide your rules, recipes and models. Give it as TADKA_DATABASE_URL, or set"
                        + " TADKA_HOME to a new folder and restore a backup there.");
            }
        } else if (hasChanged(DATABASE)
                && (settings.areStored() || database.exists())
                && new DatabaseClient(Path.of(home.required("TADKA_POSTGRESQL")), database.url())
                        .schemas()
                        .isEmpty()) {
            throw new CommandFailed(
                    "The database of this TADKA_DATABASE_URL is empty, so your rules, recipes and models"
                            + " would be left behind. To move them, run ./tadka backup without the setting, and then ./tadka"
                            + " restore with it and a new TADKA_HOME.");
        }
    }

    private boolean hasChanged(String name) {
        return !Objects.equals(before.get(name), wanted.get(name));
    }

    private boolean hasRun() {
        return Files.exists(home.log(Service.GATEWAY.processName()));
    }

    private static boolean isArtifactRoot(Path folder) throws IOException {
        return Files.exists(folder.resolve(REMOVED_LIST))
                || Files.exists(folder.resolve("drafts"))
                || !artifacts(folder).isEmpty();
    }

    private static Set<String> artifacts(Path root) throws IOException {
        Set<String> names = new TreeSet<>();
        for (Path shelf : children(root)) {
            for (Path each : shelf.endsWith("drafts") ? List.<Path>of() : children(shelf)) {
                if (each.getFileName().toString().matches("[0-9a-f]{64}") && Files.isDirectory(each)) {
                    names.add(root.relativize(each).toString());
                }
            }
        }
        return names;
    }

    private static Set<String> wordFiles(Path folder) throws IOException {
        return new TreeSet<>(children(folder).stream()
                .map(file -> file.getFileName().toString())
                .filter(name -> name.endsWith(".txt") && !name.startsWith("."))
                .toList());
    }

    /** A mount's own folders, such as lost+found, may be closed to us. */
    private static List<Path> children(Path folder) throws IOException {
        if (!Files.isDirectory(folder) || !Files.isReadable(folder)) {
            return List.of();
        }
        try (Stream<Path> children = Files.list(folder)) {
            return children.toList();
        }
    }
}
