package dev.tadka.cli.install;

import dev.tadka.contract.install.Service;
import dev.tadka.launch.Launch;
import dev.tadka.launch.LaunchFailed;
import dev.tadka.launch.Launched;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
    private static final Duration ROUND = Duration.ofMillis(500);

    private final Map<String, Backoff> backoffs = new HashMap<>();
    private final Map<String, Instant> restartsDue = new HashMap<>();

    @Override
    public Integer call() throws IOException, InterruptedException {
        Home home = Home.fromEnvironment();
        Database database = new Database(home);
        String databaseUrl = database.url();
        while (true) {
            if (database.isOurs()) {
                keepRunning(home, database.launch());
            }
            if (!database.isOurs() || database.isReady()) {
                for (Service service : Service.values()) {
                    if (home.running(service.processName()).isEmpty()) {
                        keepRunning(home, launch(home, service, databaseUrl));
                    }
                }
            }
            Thread.sleep(ROUND);
        }
    }

    private void keepRunning(Home home, Launch launch) {
        Optional<Launched> last = home.launcher().find(launch.name());
        if (last.filter(Launched::isAlive).isPresent()) {
            return;
        }
        Instant now = home.clock().instant();
        Instant due = restartsDue.computeIfAbsent(
                launch.name(), _ -> last.map(ended -> planRestart(ended, now)).orElse(Instant.MIN));
        if (now.isAfter(due)) {
            try {
                log(
                        now,
                        "Started " + launch.name() + " as process "
                                + home.launcher().start(launch).pid());
                restartsDue.remove(launch.name());
            } catch (LaunchFailed | UncheckedIOException e) {
                log(now, "Cannot start " + launch.name() + "; trying again in 10 s: " + e.getMessage());
                restartsDue.put(launch.name(), now.plusSeconds(10));
            }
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

    private static Launch launch(Home home, Service service, String databaseUrl) throws IOException {
        List<String> options = new ArrayList<>(JavaOptions.of(service));
        // The classes that a service loaded are archived as it stops, and mapped ready-made at its next start.
        Path archives = Files.createDirectories(home.folder().resolve("run/classes"));
        options.addAll(List.of(
                "-XX:+AutoCreateSharedArchive",
                "-XX:SharedArchiveFile=" + archives.resolve(service.processName() + ".jsa"),
                "-Xlog:cds=off,aot=off,cds+dynamic=off"));
        home.setting("TADKA_JAVA_OPTIONS").ifPresent(given -> options.addAll(List.of(given.split("\\s+"))));
        if (service == Service.GATEWAY) {
            home.sharedAddress().ifPresent(address -> options.add("-Dtadka.shared-address=" + address));
        }
        return new Launch(
                service.processName(),
                javaCommand(home, service.processName(), options),
                Map.of("TADKA_DATABASE_URL", databaseUrl),
                home.folder(),
                home.log(service.processName()));
    }

    static List<String> javaCommand(Home home, String artifact, List<String> options, String... arguments)
            throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(options);
        try (var jars = Files.newDirectoryStream(Path.of(home.required("TADKA_BUILD")), artifact + "-[0-9]*.jar")) {
            command.addAll(List.of("-jar", jars.iterator().next().toString()));
        }
        command.addAll(List.of(arguments));
        return command;
    }

    private static void log(Instant now, String message) {
        System.out.println(now + " " + message);
    }
}
