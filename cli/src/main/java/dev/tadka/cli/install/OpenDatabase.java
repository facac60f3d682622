package dev.tadka.cli.install;

import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.Interruption;
import dev.tadka.launch.Launched;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;

/**
 * The install's database for the length of one command, which holds the home's lock. If it has to be started for that,
 * it is stopped again.
 */
public final class OpenDatabase implements AutoCloseable {

    private static final Duration START_LIMIT = Duration.ofMinutes(2);
    private static final Duration GRACE = Duration.ofSeconds(25);

    private final Home home;
    private final Runnable stop;
    private final Interruption interruption;

    private OpenDatabase(Home home, Runnable stop) {
        this.home = home;
        this.stop = stop;
        this.interruption = Interruption.runs(stop);
    }

    public static OpenDatabase existing(Home home) throws IOException, InterruptedException {
        Database database = new Database(home);
        if (database.isOurs() && !database.exists()) {
            throw new CommandFailed("The services have never run in " + home.folder() + ", so it has no database.");
        }
        return madeIfMissing(home);
    }

    public static OpenDatabase madeIfMissing(Home home) throws IOException, InterruptedException {
        Database database = new Database(home);
        if (!database.isOurs() || home.running(Database.NAME).isPresent()) {
            return new OpenDatabase(home, () -> {});
        }
        Ports.databaseConflict(home).ifPresent(conflict -> {
            throw new CommandFailed(conflict);
        });
        database.createIfMissing();
        Launched server = home.launcher().start(database.launch());
        OpenDatabase open = new OpenDatabase(home, () -> {
            // A supervisor that was about to start it again has adopted it.
            if (home.running(InstallSupervisor.NAME).isEmpty()) {
                server.remove(GRACE);
            }
        });
        Instant deadline = home.clock().instant().plus(START_LIMIT);
        while (!database.isReady()) {
            if (server.awaitExit(Duration.ofMillis(100))
                    || home.clock().instant().isAfter(deadline)) {
                String lastWords = server.logTail(5);
                open.close();
                throw new CommandFailed("PostgreSQL did not start:\n" + lastWords);
            }
        }
        return open;
    }

    public DatabaseClient client() throws IOException {
        return new DatabaseClient(Path.of(home.required("TADKA_POSTGRESQL")), new Database(home).url());
    }

    @Override
    public void close() {
        interruption.close();
        stop.run();
    }
}
