package dev.tadka.cli.install;

import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.Interruption;
import dev.tadka.launch.Launched;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;

/** The install's database for the length of one command. If it has to be started for that, it is stopped again. */
public final class OpenDatabase implements AutoCloseable {

    private static final Duration START_LIMIT = Duration.ofMinutes(2);
    private static final Duration GRACE = Duration.ofSeconds(25);

    private final Database database;
    private final Runnable stop;
    private final Interruption interruption;

    private OpenDatabase(Database database, Runnable stop) {
        this.database = database;
        this.stop = stop;
        this.interruption = Interruption.runs(stop);
    }

    public static OpenDatabase of(Home home) throws IOException, InterruptedException {
        Database database = new Database(home);
        if (!database.isOurs() || home.running(Database.NAME).isPresent()) {
            return new OpenDatabase(database, () -> {});
        }
        database.createIfMissing();
        Launched server = home.launcher().start(database.launch());
        OpenDatabase open = new OpenDatabase(database, () -> {
            // An install that came up meanwhile has adopted it.
            if (home.running(Supervisor.NAME).isEmpty()) {
                server.remove(GRACE);
            }
        });
        Instant deadline = Instant.now().plus(START_LIMIT);
        while (!database.isReady()) {
            if (server.awaitExit(Duration.ofMillis(100)) || Instant.now().isAfter(deadline)) {
                String lastWords = server.logTail(5);
                open.close();
                throw new CommandFailed("PostgreSQL did not start:\n" + lastWords);
            }
        }
        return open;
    }

    public String url() throws IOException {
        return database.url();
    }

    @Override
    public void close() {
        interruption.close();
        stop.run();
    }
}
