package dev.tadka.cli.install;

import static java.util.Objects.requireNonNull;

import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.system.DurableFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/**
 * The variables of this command, over those that the home has stored, so that another shell need not repeat them. Those
 * that say where the install is last for good, and the others until {@code down}. One that is given empty returns to
 * its default.
 */
final class Settings {

    static final String ARTIFACTS = "TADKA_ARTIFACTS";
    static final String LEXICON = "TADKA_LEXICON";
    static final String DATABASE = "TADKA_DATABASE_URL";

    private static final Map<String, String> DEFAULT_FOLDERS = Map.of(ARTIFACTS, "artifacts", LEXICON, "lexicon");
    private static final Set<String> LASTING =
            Set.of(ARTIFACTS, LEXICON, DATABASE, "TADKA_PORT", "TADKA_TORCH_BACKEND");
    // The launcher's own variables, those of one command and those of the tests are no settings of the install.
    private static final Pattern OF_THE_INSTALL = Pattern.compile(
            "TADKA_(?!(?:HOME|URL|CACHE|ROOT|BUILD|STARTED_AT|LAUNCH_ID"
                    + "|JAVA_HOME|MAVEN\\w*|PYTHON|UV|POSTGRESQL|LLAMA_SERVER|ENGINE_\\w+|TOKEN|PASSPHRASE|CHROMIUM|REFERENCE_DATA|TEST_\\w+)$)\\w+");

    private final Map<String, String> environment;
    private final Path home;
    private final Supplier<Map<String, String>> supervisorLabels;

    /** The labels are all that is known of an install that was started by a release which stored no settings. */
    Settings(Map<String, String> environment, Path home, Supplier<Map<String, String>> supervisorLabels) {
        this.environment = environment;
        this.home = home;
        this.supervisorLabels = supervisorLabels;
    }

    Optional<String> get(String name) {
        String value =
                environment.containsKey(name) || !isOfTheInstall(name) ? environment.get(name) : stored().get(name);
        return Optional.ofNullable(value).map(String::strip).filter(text -> !text.isEmpty());
    }

    Map<String, String> stored() {
        if (!areStored()) {
            return tidy(supervisorLabels.get());
        }
        Map<String, String> all = read(lastingFile());
        all.putAll(read(passingFile()));
        return all;
    }

    /** What would be stored if the install started now. */
    Map<String, String> wanted() {
        Map<String, String> all = stored();
        all.putAll(environment);
        return tidy(all);
    }

    Set<String> givenEmpty() {
        return Set.copyOf(environment.keySet().stream()
                .filter(name -> isOfTheInstall(name) && get(name).isEmpty())
                .toList());
    }

    Path folder(String name, Map<String, String> settings) {
        return home.resolve(settings.getOrDefault(name, requireNonNull(DEFAULT_FOLDERS.get(name))))
                .normalize();
    }

    /** True once the home has been started or restored. */
    boolean areStored() {
        return Files.exists(lastingFile());
    }

    /** True as well after a first start that failed, and false only in a new home or one of an earlier release. */
    boolean wereEverStored() {
        return areStored() || Files.exists(passingFile());
    }

    /** Returns what undoes it, for a start that fails. */
    Undo store(Map<String, String> settings, boolean isOfAnEarlierRelease) throws IOException {
        boolean wereStored = areStored();
        Map<String, String> lasting = read(lastingFile());
        Map<String, String> passing = read(passingFile());
        write(passingFile(), only(settings, false));
        write(lastingFile(), only(settings, true));
        return () -> {
            write(passingFile(), passing);
            if (wereStored) {
                write(lastingFile(), lasting);
            } else {
                Files.delete(lastingFile());
                if (isOfAnEarlierRelease) {
                    Files.delete(passingFile());
                }
            }
        };
    }

    interface Undo {
        void run() throws IOException;
    }

    void storeLasting() throws IOException {
        write(lastingFile(), only(wanted(), true));
    }

    void forgetPassing() throws IOException {
        if (Files.exists(passingFile())) {
            // Emptied in place, which needs no room on a full disk.
            Files.write(passingFile(), new byte[0]);
        }
    }

    /** A folder inside the home is stored by its place there, so that the home can be moved. */
    private Map<String, String> tidy(Map<String, String> given) {
        Map<String, String> tidy = new TreeMap<>();
        given.forEach((name, value) -> {
            if (isOfTheInstall(name) && !value.isBlank()) {
                tidy.put(name, value.strip());
            }
        });
        DEFAULT_FOLDERS.forEach((name, usual) -> {
            Path folder = folder(name, tidy);
            tidy.put(name, (folder.startsWith(home) ? home.relativize(folder) : folder).toString());
            tidy.remove(name, usual);
        });
        return tidy;
    }

    private static boolean isOfTheInstall(String name) {
        return OF_THE_INSTALL.matcher(name).matches();
    }

    private static Map<String, String> only(Map<String, String> settings, boolean lasting) {
        Map<String, String> some = new TreeMap<>(settings);
        some.keySet().removeIf(name -> LASTING.contains(name) != lasting);
        return some;
    }

    private static Map<String, String> read(Path file) {
        if (file.toFile().length() == 0) {
            return new TreeMap<>();
        }
        try {
            return JsonMapper.shared().readValue(file, new TypeReference<TreeMap<String, String>>() {});
        } catch (JacksonException e) {
            throw new CommandFailed(file + " cannot be read: " + e.getOriginalMessage()
                    + ". Mend it, or delete it and give ./tadka up your settings again.");
        }
    }

    private static void write(Path file, Map<String, String> settings) throws IOException {
        // Writing nothing new lets the install start on a full disk.
        if (!Files.exists(file) || !read(file).equals(settings)) {
            DurableFiles.replaceSecret(
                    file, JsonMapper.shared().writerWithDefaultPrettyPrinter().writeValueAsString(settings) + "\n");
        }
    }

    private Path lastingFile() {
        return home.resolve("settings.json");
    }

    private Path passingFile() {
        return home.resolve("run/settings.json");
    }
}
