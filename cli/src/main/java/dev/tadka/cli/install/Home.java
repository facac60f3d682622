package dev.tadka.cli.install;

import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.launch.Launched;
import dev.tadka.launch.Launcher;
import dev.tadka.launch.LocalLauncher;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Optional;

/** The home folder, and the settings that say how to reach the install that lives in it. */
public final class Home {

    private static final int DEFAULT_PORT = 8080;
    private static final int DATABASE_PORT_OFFSET = 9;

    private final Map<String, String> environment;
    private final Path folder;
    private final Launcher launcher;

    Home(Map<String, String> environment) {
        this.environment = environment;
        this.folder = Path.of(required("TADKA_HOME"));
        try {
            // It holds secrets, and what the household has asked for.
            Files.createDirectories(
                    folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        } catch (IOException e) {
            throw new CommandFailed(
                    "Cannot make the home folder " + folder + " (" + e + "). Set TADKA_HOME to another.");
        }
        this.launcher = new LocalLauncher(folder.resolve("run/processes"));
    }

    public static Home fromEnvironment() {
        return new Home(System.getenv());
    }

    public Optional<String> setting(String name) {
        return Optional.ofNullable(environment.get(name)).map(String::strip).filter(value -> !value.isEmpty());
    }

    /** One of the variables that the launcher script sets. */
    public String required(String name) {
        return setting(name).orElseThrow(() -> new CommandFailed(name + " is not set. Run this through ./tadka."));
    }

    public URI address(Service service) {
        String host = bindAddress().replaceFirst("^(0\\.0\\.0\\.0|::)$", "127.0.0.1");
        return URI.create("http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + port(service));
    }

    public Optional<String> token() {
        try {
            Optional<String> given = setting("TADKA_TOKEN");
            return given.isPresent()
                    ? given
                    : Optional.of(Files.readString(folder.resolve("token")).strip());
        } catch (IOException neverStarted) {
            return Optional.empty();
        }
    }

    public Path folder() {
        return folder;
    }

    public Path artifactRoot() {
        return givenOrRunning("TADKA_ARTIFACTS").map(folder::resolve).orElse(folder.resolve("artifacts"));
    }

    Path lexiconFolder() {
        return givenOrRunning("TADKA_LEXICON").map(folder::resolve).orElse(folder.resolve("lexicon"));
    }

    /** Whether the form listens beyond loopback. It lasts through a restart. */
    public boolean isShared() {
        return Files.exists(sharedMark());
    }

    Path sharedMark() {
        return folder.resolve("run/shared");
    }

    Path logs() {
        return folder.resolve("logs");
    }

    Path log(String processName) {
        return logs().resolve(processName + ".log");
    }

    Launcher launcher() {
        return launcher;
    }

    Optional<Launched> running(String processName) {
        return launcher.find(processName).filter(Launched::isAlive);
    }

    int port(Service service) {
        return basePort() + service.portOffset();
    }

    int databasePort() {
        return basePort() + DATABASE_PORT_OFFSET;
    }

    String bindAddress() {
        return givenOrRunning("TADKA_BIND").orElse("127.0.0.1");
    }

    int basePort() {
        String port = givenOrRunning("TADKA_PORT").orElse(Integer.toString(DEFAULT_PORT));
        int highest = 65535 - DATABASE_PORT_OFFSET;
        if (!port.matches("[1-9]\\d{0,4}") || Integer.parseInt(port) > highest) {
            throw new CommandFailed("TADKA_PORT must be a number from 1 to " + highest + ", not " + port);
        }
        return Integer.parseInt(port);
    }

    /** A setting holds while the install runs, so that another shell need not repeat it. */
    Optional<String> givenOrRunning(String name) {
        return setting(name)
                .or(() -> running(Supervisor.NAME)
                        .map(supervisor -> supervisor.labels().get(name)))
                .filter(value -> !value.isEmpty());
    }
}
