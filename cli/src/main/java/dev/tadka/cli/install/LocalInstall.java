package dev.tadka.cli.install;

import dev.tadka.cli.client.Services;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.contract.install.Service;
import dev.tadka.launch.Launch;
import dev.tadka.launch.Launched;
import dev.tadka.system.DurableFiles;
import dev.tadka.system.LastLines;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Brings the install up and down. */
public final class LocalInstall {

    private static final String BUILD = "TADKA_BUILD";
    private static final int SHORTEST_TOKEN = 16;
    private static final Duration START_LIMIT = Duration.ofMinutes(10);
    private static final Duration GRACE = Duration.ofSeconds(25);
    private static final Duration GRACE_TO_RECORD = GRACE.plusMinutes(1);
    private static final int LOG_LINES = 25;

    private final Home home;
    private final Terminal terminal;
    private final Services services;
    private boolean closed;
    /** While it is true, whatever runs in the home belongs to another command. */
    private volatile boolean waitingForTheHome;
    /** Set while the install starts on settings that have yet to prove that they work. */
    private Settings.@Nullable Undo unproven;

    public LocalInstall(Home home, Terminal terminal) {
        this.home = home;
        this.terminal = terminal;
        this.services = home.services();
    }

    /** Returns when all six services are ready. If they cannot be, nothing is left running. */
    public void up(@Nullable URI backend) throws IOException, InterruptedException {
        waitingForTheHome = true;
        try (var _ = home.lock(terminal)) {
            waitingForTheHome = false;
            DataPlaces places = new DataPlaces(home);
            Map<String, String> settings = home.settings().wanted();
            if (backend != null) {
                settings.put("TADKA_BACKEND_URL", backend.toString());
            }
            // What is refused here leaves a running install as it is.
            places.requireWhole();
            Map<String, String> variables = supervisorVariables(settings);
            if (hasChanged(settings) && !home.launcher().list().isEmpty()) {
                terminal.say("The build or a setting has changed: restarting");
                stopEverything();
            }
            try {
                if (home.running(InstallSupervisor.NAME).isEmpty()) {
                    makeStartCaches();
                    start(places, settings, variables);
                }
                awaitReadyOrStop();
                keepSettings();
            } finally {
                undoSettings();
            }
            new StartCaches(home).makeForTheCommandLine();
        }
    }

    /** A service that outlived its supervisor has yet to write its recording. */
    void makeStartCaches() {
        if (home.launcher().list().stream().noneMatch(Launched::isAlive)) {
            new StartCaches(home).makeFromRecordings(terminal);
        }
    }

    private void awaitReadyOrStop() throws InterruptedException {
        try {
            awaitReady();
        } catch (CommandFailed failure) {
            stopEverything();
            throw failure;
        }
    }

    private boolean hasChanged(Map<String, String> settings) {
        String build = home.required(BUILD);
        return !settings.equals(home.settings().stored())
                || !home.token().equals(home.storedToken())
                || home.launcher()
                        .find(InstallSupervisor.NAME)
                        .filter(supervisor -> !build.equals(supervisor.labels().get(BUILD)))
                        .isPresent();
    }

    private Map<String, String> supervisorVariables(Map<String, String> settings) {
        if (home.setting("TADKA_TOKEN")
                .filter(token -> token.length() < SHORTEST_TOKEN)
                .isPresent()) {
            throw new CommandFailed("TADKA_TOKEN must have at least " + SHORTEST_TOKEN + " characters.");
        }
        Map<String, String> variables = new HashMap<>(settings);
        variables.put("TADKA_PORT", Integer.toString(home.basePort()));
        variables.put("TADKA_BIND", home.bindAddress());
        variables.put(Settings.ARTIFACTS, home.artifactRoot().toString());
        variables.put(Settings.LEXICON, home.lexiconFolder().toString());
        return variables;
    }

    private synchronized void keepSettings() {
        unproven = null;
    }

    private synchronized void undoSettings() throws IOException {
        Settings.Undo undo = unproven;
        unproven = null;
        if (undo != null) {
            undo.run();
        }
    }

    /**
     * Only the gateway is restarted, so a run that is under way goes on.
     *
     * @param address null to stop sharing
     */
    public void share(@Nullable String address) throws IOException, InterruptedException {
        Path mark = home.sharedMark();
        if (Objects.equals(address, home.isShared() ? Files.readString(mark) : null)) {
            return;
        }
        if (address == null) {
            Files.delete(mark);
        } else {
            Files.writeString(mark, address);
        }
        if (home.running(InstallSupervisor.NAME).isPresent()) {
            stop(launch -> launch.name().equals(Service.GATEWAY.processName()));
            awaitReady();
        }
    }

    /** Returns how many processes were running. Jobs that were under way carry on after the next start. */
    public synchronized long down() {
        closed = true;
        if (waitingForTheHome) {
            return 0;
        }
        long stopped = stopEverything();
        try {
            undoSettings();
            home.settings().forgetPassing();
        } catch (IOException e) {
            throw new CommandFailed("Everything has stopped, but the settings of this start are still stored: " + e);
        }
        return stopped;
    }

    // Synchronized with down(), so that Ctrl-C cannot slip in between the decision to start and the start.
    private synchronized void start(DataPlaces places, Map<String, String> settings, Map<String, String> variables)
            throws IOException, InterruptedException {
        if (closed) {
            throw new CommandFailed("Interrupted.");
        }
        places.layOut();
        unproven = home.settings().store(settings, places.isOfAnEarlierRelease());
        Ports.conflict(home).ifPresent(conflict -> {
            throw new CommandFailed(conflict);
        });
        Database database = new Database(home);
        terminal.say("Starting " + (database.isOurs() ? "PostgreSQL and " : "") + "the six services");
        if (database.isOurs()) {
            database.createIfMissing();
        }
        if (!home.token().equals(home.storedToken())) {
            // Or the token that it replaces would open the install again at a start without it.
            DurableFiles.replaceSecret(home.tokenFile(), home.required("TADKA_TOKEN") + "\n");
        }
        home.launcher().list().stream()
                .filter(launch -> isSupervised(launch) && !launch.isAlive())
                .forEach(ended -> ended.remove(GRACE));
        // A service would take a setting that is given empty for its value.
        List<String> command = new ArrayList<>(List.of("env"));
        home.settings().givenEmpty().stream()
                .filter(name -> !variables.containsKey(name))
                .forEach(name -> command.addAll(List.of("-u", name)));
        List<String> options = new ArrayList<>(JavaOptions.COMMAND_LINE);
        options.add("-Xmx32m");
        options.addAll(new StartCaches(home).readingForTheCommandLine());
        command.addAll(JavaCommand.of(home, "tadka-cli", options, "supervise"));
        Map<String, String> labels = Map.of(BUILD, home.required(BUILD));
        home.launcher()
                .start(new Launch(
                        InstallSupervisor.NAME,
                        command,
                        variables,
                        home.folder(),
                        home.log(InstallSupervisor.NAME),
                        labels));
    }

    private void awaitReady() throws InterruptedException {
        Instant deadline = home.clock().instant().plus(START_LIMIT);
        Map<String, Set<Long>> starts = new HashMap<>();
        List<Service> waiting = new ArrayList<>(List.of(Service.values()));
        while (true) {
            waiting.removeIf(services::isReady);
            if (waiting.isEmpty()) {
                terminal.say("All six services are ready");
                return;
            }
            if (home.running(InstallSupervisor.NAME).isEmpty()) {
                throw failedToStart(InstallSupervisor.NAME);
            }
            if (home.clock().instant().isAfter(deadline)) {
                throw failedToStart(waiting.getFirst().processName());
            }
            for (Launched launch : home.launcher().list()) {
                Set<Long> seen = starts.computeIfAbsent(launch.name(), _ -> new HashSet<>());
                seen.add(launch.pid());
                // One crash may be bad luck; a second is a fault that waiting will not cure.
                if (isSupervised(launch) && seen.size() > 1 && !launch.isAlive()) {
                    throw failedToStart(launch.name());
                }
            }
            Thread.sleep(150);
        }
    }

    private CommandFailed failedToStart(String name) {
        String tail =
                home.launcher().find(name).map(launch -> launch.logTail(400)).orElse("");
        List<String> lines = tail.lines().filter(line -> !line.startsWith("\t")).toList();
        return new CommandFailed(
                LastLines.of(lines, LOG_LINES) + "\n" + name + " did not start. Its log is " + home.log(name));
    }

    private synchronized long stopEverything() {
        long running = home.launcher().list().stream().filter(Launched::isAlive).count();
        // In this order, nothing is left that would start a process again, and jobs can still be handed back.
        stop(launch -> launch.name().equals(InstallSupervisor.NAME));
        stop(launch -> isSupervised(launch) && !launch.name().equals(Database.NAME));
        stop(launch -> !launch.name().equals(Database.NAME));
        stop(_ -> true);
        return running;
    }

    private void stop(Predicate<Launched> which) {
        try (ExecutorService together = Executors.newVirtualThreadPerTaskExecutor()) {
            home.launcher().list().stream()
                    .filter(which)
                    .forEach(launch -> together.execute(() -> launch.remove(
                            launch.labels().containsKey(InstallSupervisor.RECORDING) ? GRACE_TO_RECORD : GRACE)));
        }
    }

    /** As against the model servers and trainers, which the services start. */
    static boolean isSupervised(Launched launch) {
        return launch.name().equals(Database.NAME)
                || Arrays.stream(Service.values())
                        .anyMatch(service -> service.processName().equals(launch.name()));
    }
}
