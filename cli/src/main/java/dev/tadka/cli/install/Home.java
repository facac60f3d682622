package dev.tadka.cli.install;

import dev.tadka.cli.client.RemoteInstall;
import dev.tadka.cli.client.Services;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.contract.install.HomeLayout;
import dev.tadka.contract.install.Service;
import dev.tadka.contract.install.ServiceAddresses;
import dev.tadka.launch.Launched;
import dev.tadka.launch.Launcher;
import dev.tadka.launch.LocalLauncher;
import dev.tadka.system.ExclusiveLock;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Clock;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** The home folder, and the settings that say how to reach the install that lives in it. */
public final class Home {

    private static final int DATABASE_PORT_OFFSET = 9;

    private final Settings settings;
    private final HomeLayout layout;
    private final Path folder;
    private final Launcher launcher;
    private final Clock clock;

    public Home(Map<String, String> environment) {
        this(environment, Clock.systemUTC());
    }

    public Home(Map<String, String> environment, Clock clock) {
        if (RemoteInstall.isNamedIn(environment)) {
            throw new CommandFailed("This command works only on the install's own machine, and TADKA_URL is set."
                    + " Run it there, or unset TADKA_URL to act on this machine's home.");
        }
        this.clock = clock;
        if (environment.getOrDefault("TADKA_HOME", "").isBlank()) {
            throw notSet("TADKA_HOME");
        }
        this.layout = HomeLayout.from(
                name -> Optional.ofNullable(environment.get(name)).map(String::strip));
        this.folder = layout.home();
        try {
            // It holds secrets, and what the household has asked for.
            Files.createDirectories(
                    folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        } catch (IOException e) {
            throw new CommandFailed(
                    "Cannot make the home folder " + folder + " (" + e + "). Set TADKA_HOME to another.");
        }
        this.launcher = new LocalLauncher(layout.processRecords());
        this.settings = new Settings(
                environment,
                folder,
                () -> running(InstallSupervisor.NAME).map(Launched::labels).orElse(Map.of()));
    }

    public static Home fromEnvironment() {
        return new Home(System.getenv());
    }

    public Optional<String> setting(String name) {
        return settings.get(name);
    }

    /** One of the variables that the launcher script sets. */
    public String required(String name) {
        return setting(name).orElseThrow(() -> notSet(name));
    }

    private static CommandFailed notSet(String name) {
        return new CommandFailed(name + " is not set. Run this through ./tadka.");
    }

    /** Held while a command makes, starts, restores or reads the whole home. A second command waits. */
    public ExclusiveLock lock(Terminal terminal) throws IOException {
        CompletableFuture<Void> notice = CompletableFuture.runAsync(
                () -> terminal.say("Waiting for another command that is working on " + folder),
                CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS));
        try {
            return ExclusiveLock.acquire(Files.createDirectories(folder.resolve("run")), "home.lock");
        } finally {
            notice.cancel(false);
        }
    }

    /** True until it has a database, its own or one that a setting names. */
    public boolean isNew() {
        Database database = new Database(this);
        return database.isOurs()
                && !database.exists()
                && !settings.areStored()
                && !new DataPlaces(this).isOfAnEarlierRelease();
    }

    public URI address(Service service) {
        return ServiceAddresses.local(bindAddress(), basePort()).of(service);
    }

    public Services services() {
        return new Services(this::address, this::token, clock);
    }

    public Clock clock() {
        return clock;
    }

    public Optional<String> token() {
        return setting("TADKA_TOKEN").or(this::storedToken);
    }

    Optional<String> storedToken() {
        return layout.storedToken();
    }

    Path tokenFile() {
        return layout.tokenFile();
    }

    Settings settings() {
        return settings;
    }

    public Path folder() {
        return folder;
    }

    public Path artifactRoot() {
        return settings.folder(Settings.ARTIFACTS, settings.wanted());
    }

    public Path lexiconFolder() {
        return settings.folder(Settings.LEXICON, settings.wanted());
    }

    /** Whether the form listens beyond loopback. It lasts through a restart. */
    public boolean isShared() {
        return Files.exists(sharedMark());
    }

    /** Where the form is shared. The mark of an earlier release names no address, and stands for the one it printed. */
    Optional<String> sharedAddress() throws IOException {
        try {
            String address = Files.readString(sharedMark()).strip();
            return address.isEmpty()
                    ? HomeNetwork.ofThisMachine().firstPrivate().map(InetAddress::getHostAddress)
                    : Optional.of(address);
        } catch (NoSuchFileException notShared) {
            return Optional.empty();
        }
    }

    Path sharedMark() {
        return folder.resolve("run/shared");
    }

    Path logs() {
        return layout.logs();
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
        return service.port(basePort());
    }

    int databasePort() {
        return basePort() + DATABASE_PORT_OFFSET;
    }

    String bindAddress() {
        return setting("TADKA_BIND").orElse("127.0.0.1");
    }

    int basePort() {
        String port = setting("TADKA_PORT").orElse(Integer.toString(Service.DEFAULT_BASE_PORT));
        int highest = 65535 - DATABASE_PORT_OFFSET;
        if (!port.matches("[1-9]\\d{0,4}") || Integer.parseInt(port) > highest) {
            throw new CommandFailed("TADKA_PORT must be a number from 1 to " + highest + ", not " + port);
        }
        return Integer.parseInt(port);
    }
}
