package dev.tadka.launch;

import dev.tadka.launch.ProcessTable.Identity;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Runs processes on this machine. Any number of JVMs may share one folder of records. */
public final class LocalLauncher implements Launcher {

    /**
     * The outer shell outlives the command to write down its exit code. The inner one reports its process id and
     * becomes the command only when told that the record is saved, so nothing ever runs unrecorded.
     */
    private static final String WATCHER = """
            trap : HUP INT TERM
            /bin/sh -c 'echo $$ && read -r _ && exec "$@" </dev/null >&2' sh "$@"
            echo $? >"$0"
            """;

    private static final Duration LEFTOVER_GRACE = Duration.ofSeconds(2);

    private final RecordFolder records;
    private final ProcessTable table;
    private final List<String> newSession;
    private final Clock clock;

    public LocalLauncher(Path recordsFolder) {
        this(recordsFolder, ProcessTable.ofThisMachine(), Sessions.prefix(), Clock.systemUTC());
    }

    LocalLauncher(Path recordsFolder, ProcessTable table, List<String> newSession, Clock clock) {
        this.records = new RecordFolder(recordsFolder.toAbsolutePath());
        this.table = table;
        this.newSession = newSession;
        this.clock = clock;
    }

    @Override
    public Launched start(Launch launch) {
        try (var _ = records.lock()) {
            Optional<ProcessRecord> earlier = records.find(launch.name());
            if (earlier.isPresent()) {
                clearAway(earlier.get());
            }
            return view(spawn(launch));
        } catch (IOException e) {
            throw new LaunchFailed(launch.name() + " could not be started: " + e, e);
        }
    }

    @Override
    public void check(Launch launch) {
        String program = launch.command().getFirst();
        String searchPath =
                launch.environment().getOrDefault("PATH", System.getenv().getOrDefault("PATH", "/usr/bin:/bin"));
        if (!Sessions.canRun(program, searchPath, launch.workingFolder())) {
            throw new LaunchFailed(launch.name() + " could not be started: there is no program " + program);
        }
    }

    @Override
    public Optional<Launched> find(String name) {
        return records.find(name).map(this::view);
    }

    @Override
    public List<Launched> list() {
        return records.list().stream().map(this::view).toList();
    }

    private Launched view(ProcessRecord launch) {
        return new LocalProcess(launch, records, table);
    }

    private void clearAway(ProcessRecord earlier) throws IOException {
        Launched process = view(earlier);
        if (process.isAlive()) {
            throw new LaunchFailed(process.name() + " is already running, as process " + process.pid());
        }
        process.stop(LEFTOVER_GRACE);
        records.drop(earlier);
    }

    private ProcessRecord spawn(Launch launch) throws IOException {
        String launchId = UUID.randomUUID().toString();
        check(launch);
        ProcessBuilder builder = watcherOf(launch, launchId);
        Files.createDirectories(launch.workingFolder());
        Files.createDirectories(launch.logFile().resolveSibling(""));
        long logOffset = launch.logFile().toFile().length();
        Process watcher = builder.start();
        try (BufferedReader report = watcher.inputReader();
                OutputStream goAhead = watcher.getOutputStream()) {
            String pid = report.readLine();
            if (pid == null) {
                throw new IOException("its shell ended at once; see " + launch.logFile());
            }
            ProcessRecord started = new ProcessRecord(
                    launch.name(),
                    launchId,
                    identify(Long.parseLong(pid)),
                    identify(watcher.pid()),
                    clock.instant(),
                    launch.logFile(),
                    logOffset,
                    launch.labels());
            records.save(started);
            goAhead.write('\n');
            return started;
        }
    }

    private ProcessBuilder watcherOf(Launch launch, String launchId) {
        List<String> command = new ArrayList<>(newSession);
        command.addAll(
                List.of("/bin/sh", "-c", WATCHER, records.exitFile(launchId).toString()));
        command.addAll(launch.command());
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(launch.workingFolder().toFile())
                .redirectError(ProcessBuilder.Redirect.appendTo(launch.logFile().toFile()));
        builder.environment().putAll(launch.environment());
        builder.environment().put(ProcessTable.LAUNCH_VARIABLE, launchId);
        return builder;
    }

    private Identity identify(long pid) throws IOException {
        return table.identify(pid).orElseThrow(() -> new IOException("process " + pid + " ended at once"));
    }
}
