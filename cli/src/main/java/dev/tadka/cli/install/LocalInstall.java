package dev.tadka.cli.install;

import dev.tadka.cli.client.Services;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.launch.Launch;
import dev.tadka.launch.Launched;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Brings the install up and down. */
public final class LocalInstall {

    static final String BACKEND = "TADKA_BACKEND_URL";
    private static final String ORIGINS = "TADKA_GATEWAY_ORIGINS";
    private static final Duration START_LIMIT = Duration.ofMinutes(10);
    private static final Duration GRACE = Duration.ofSeconds(25);
    private static final int LOG_LINES = 25;

    private final Home home;
    private final Terminal terminal;
    private final Services services;
    private boolean closed;

    public LocalInstall(Home home, Terminal terminal) {
        this.home = home;
        this.terminal = terminal;
        this.services = new Services(home);
    }

    /** Returns when all six services are ready. If they cannot be, nothing is left running. */
    public void up(@Nullable URI backend) throws IOException, InterruptedException {
        Map<String, String> settings = Map.of(
                "TADKA_BUILD",
                home.required("TADKA_BUILD"),
                "TADKA_PORT",
                Integer.toString(home.basePort()),
                "TADKA_BIND",
                home.bindAddress(),
                "TADKA_ARTIFACTS",
                home.artifactRoot().toString(),
                "TADKA_LEXICON",
                home.lexiconFolder().toString(),
                ORIGINS,
                home.givenOrRunning(ORIGINS).orElse(""),
                BACKEND,
                backend != null
                        ? backend.toString()
                        : home.givenOrRunning(BACKEND).orElse(""));
        Optional<Launched> supervisor = home.launcher().find(Supervisor.NAME);
        if (supervisor.isPresent() && !supervisor.get().labels().equals(settings)) {
            terminal.say("The build or a setting has changed: restarting");
            stopEverything();
        }
        if (home.running(Supervisor.NAME).isEmpty()) {
            start(settings);
        }
        try {
            awaitReady();
        } catch (CommandFailed failure) {
            stopEverything();
            throw failure;
        }
    }

    /** Only the gateway is restarted, so a run that is under way goes on. */
    public void share(boolean open) throws IOException, InterruptedException {
        if (home.isShared() == open) {
            return;
        }
        if (open) {
            Files.createFile(home.sharedMark());
        } else {
            Files.delete(home.sharedMark());
        }
        if (home.running(Supervisor.NAME).isPresent()) {
            stop(launch -> launch.name().equals(Service.GATEWAY.processName()));
            awaitReady();
        }
    }

    /** Returns how many processes were running. Jobs that were under way carry on after the next start. */
    public synchronized long down() {
        closed = true;
        return stopEverything();
    }

    // Synchronized with down(), so that Ctrl-C cannot slip in between the decision to start and the start.
    private synchronized void start(Map<String, String> settings) throws IOException, InterruptedException {
        if (closed) {
            throw new CommandFailed("Interrupted.");
        }
        Ports.conflict(home).ifPresent(conflict -> {
            throw new CommandFailed(conflict);
        });
        Database database = new Database(home);
        terminal.say("Starting " + (database.isOurs() ? "PostgreSQL and " : "") + "the six services");
        if (database.isOurs()) {
            database.createIfMissing();
        }
        home.launcher().list().stream()
                .filter(launch -> isSupervised(launch) && !launch.isAlive())
                .forEach(ended -> ended.remove(GRACE));
        List<String> command = Supervisor.javaCommand(
                home, "tadka-cli", List.of("-Xmx32m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"), "supervise");
        home.launcher()
                .start(new Launch(
                        Supervisor.NAME, command, settings, home.folder(), home.log(Supervisor.NAME), settings));
    }

    private void awaitReady() throws InterruptedException {
        Instant deadline = Instant.now().plus(START_LIMIT);
        Map<String, Set<Long>> starts = new HashMap<>();
        List<Service> waiting = new ArrayList<>(List.of(Service.values()));
        while (true) {
            waiting.removeIf(services::isReady);
            if (waiting.isEmpty()) {
                terminal.say("All six services are ready");
                return;
            }
            if (home.running(Supervisor.NAME).isEmpty()) {
                throw failedToStart(Supervisor.NAME);
            }
            if (Instant.now().isAfter(deadline)) {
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
            Thread.sleep(400);
        }
    }

    private CommandFailed failedToStart(String name) {
        String tail =
                home.launcher().find(name).map(launch -> launch.logTail(400)).orElse("");
        List<String> lines = tail.lines().filter(line -> !line.startsWith("\t")).toList();
        return new CommandFailed(String.join("\n", lines.subList(Math.max(0, lines.size() - LOG_LINES), lines.size()))
                + "\n" + name + " did not start. Its log is " + home.log(name));
    }

    private synchronized long stopEverything() {
        long running = home.launcher().list().stream().filter(Launched::isAlive).count();
        // In this order, nothing is left that would start a process again, and jobs can still be handed back.
        stop(launch -> launch.name().equals(Supervisor.NAME));
        stop(launch -> isSupervised(launch) && !launch.name().equals(Database.NAME));
        stop(launch -> !launch.name().equals(Database.NAME));
        stop(_ -> true);
        return running;
    }

    private void stop(Predicate<Launched> which) {
        try (ExecutorService together = Executors.newVirtualThreadPerTaskExecutor()) {
            home.launcher().list().stream()
                    .filter(which)
                    .forEach(launch -> together.execute(() -> launch.remove(GRACE)));
        }
    }

    /** As against the model servers and trainers, which the services start. */
    static boolean isSupervised(Launched launch) {
        return launch.name().equals(Database.NAME)
                || Arrays.stream(Service.values())
                        .anyMatch(service -> service.processName().equals(launch.name()));
    }
}
