package dev.tadka.cli.install;

import dev.tadka.contract.install.Service;
import dev.tadka.launch.Launch;
import dev.tadka.launch.LaunchFailed;
import dev.tadka.launch.Launched;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** Starts the database and the services, and starts again any that ends. It adopts those that are already running. */
@Command(name = "supervise", hidden = true)
public final class InstallSupervisor implements Callable<Integer> {

    static final String NAME = "supervisor";
    /** The label of a service that writes a recording as it stops. */
    static final String RECORDING = "recording";

    private static final Duration ROUND = Duration.ofMillis(500);

    private final Map<String, Backoff> backoffs = new HashMap<>();
    private final Map<String, Instant> restartsDue = new HashMap<>();

    @Override
    public Integer call() throws IOException, InterruptedException {
        Home home = Home.fromEnvironment();
        Database database = new Database(home);
        String databaseUrl = database.url();
        while (true) {
            if (database.isOurs() && isDue(home, Database.NAME)) {
                start(home, database.launch());
            }
            boolean hasDatabase = !database.isOurs() || database.isReady();
            if (hasDatabase) {
                for (Service service : Service.values()) {
                    keepRunning(home, service, databaseUrl);
                }
            }
            Thread.sleep(hasDatabase ? ROUND : ROUND.dividedBy(10));
        }
    }

    private boolean isDue(Home home, String name) {
        Optional<Launched> last = home.launcher().find(name);
        if (last.filter(Launched::isAlive).isPresent()) {
            return false;
        }
        Instant now = home.clock().instant();
        return now.isAfter(restartsDue.computeIfAbsent(
                name, _ -> last.map(ended -> planRestart(ended, now)).orElse(Instant.MIN)));
    }

    private Optional<Launched> start(Home home, Launch launch) {
        Instant now = home.clock().instant();
        try {
            Launched started = home.launcher().start(launch);
            log(now, "Started " + launch.name() + " as process " + started.pid());
            restartsDue.remove(launch.name());
            return Optional.of(started);
        } catch (LaunchFailed | UncheckedIOException e) {
            log(now, "Cannot start " + launch.name() + "; trying again in 10 s: " + e.getMessage());
            restartsDue.put(launch.name(), now.plusSeconds(10));
            return Optional.empty();
        }
    }

    private Instant planRestart(Launched ended, Instant now) {
        Duration pause = backoffs.computeIfAbsent(ended.name(), _ -> new Backoff())
                .afterRunningFor(Duration.between(ended.startedAt(), now));
        String status = ended.exitCode().isPresent()
                ? " with status " + ended.exitCode().getAsInt()
                : "";
        log(now, ended.name() + " ended" + status + "; starting it again in " + pause.toSeconds() + " s");
        return now.plus(pause);
    }

    private void keepRunning(Home home, Service service, String databaseUrl) throws IOException {
        if (!isDue(home, service.processName())) {
            return;
        }
        var caches = new StartCaches(home);
        List<String> fitted = new ArrayList<>(JavaOptions.of(service));
        home.setting("TADKA_JAVA_OPTIONS").ifPresent(given -> fitted.addAll(List.of(given.split("\\s+"))));
        boolean records = caches.wouldRecord(service, fitted);
        List<String> options = new ArrayList<>(records ? caches.recording(service) : caches.reading(service, fitted));
        options.addAll(fitted);
        if (service == Service.GATEWAY) {
            home.sharedAddress().ifPresent(address -> options.add("-Dtadka.shared-address=" + address));
        }
        var launch = new Launch(
                service.processName(),
                JavaCommand.of(home, service.processName(), options),
                Map.of("TADKA_DATABASE_URL", databaseUrl),
                home.folder(),
                home.log(service.processName()),
                records ? Map.of(RECORDING, "true") : Map.of());
        start(home, launch)
                .filter(_ -> records)
                .ifPresent(run -> Thread.startVirtualThread(() -> keepRecordingOnceReady(home, service, fitted, run)));
    }

    /** A run that failed to start has loaded too little to learn from. */
    private static void keepRecordingOnceReady(Home home, Service service, List<String> options, Launched run) {
        try {
            while (!run.awaitExit(ROUND)) {
                if (home.services().isReady(service)) {
                    new StartCaches(home).keepRecording(service, options);
                    return;
                }
            }
        } catch (IOException | InterruptedException e) {
            log(home.clock().instant(), "The recording of " + service.processName() + " is not kept: " + e);
        }
    }

    private static void log(Instant now, String message) {
        System.out.println(now + " " + message);
    }
}
