package dev.tadka.cli.keeping;

import dev.tadka.cli.install.Home;
import dev.tadka.cli.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "restore", description = "Fill a new install from a backup.")
public final class RestoreCommand implements Callable<Integer> {

    @Mixin
    Terminal terminal = new Terminal();

    @Parameters(paramLabel = "FOLDER")
    Path folder = Path.of("");

    @Override
    public Integer call() throws IOException, InterruptedException {
        Backup.Outcome restored = new InstallOpener(Home.fromEnvironment(), terminal)
                .restore(new Backup(folder.toAbsolutePath().normalize()));
        terminal.result(
                restored,
                () -> "Restored the database and %d artifacts as of %s. ./tadka up starts it."
                        .formatted(restored.artifacts(), restored.createdAt().truncatedTo(ChronoUnit.SECONDS)));
        return 0;
    }
}
