package dev.tadka.cli.keeping;

import dev.tadka.cli.install.Home;
import dev.tadka.cli.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "backup",
        description = "Copy the database and the artifacts to a folder. Run again, it adds what is new.")
public final class BackupCommand implements Callable<Integer> {

    @Mixin
    Terminal terminal = new Terminal();

    @Parameters(paramLabel = "FOLDER")
    Path folder = Path.of("");

    @Override
    public Integer call() throws IOException, InterruptedException {
        Home home = Home.fromEnvironment();
        Backup backup = new Backup(folder.toAbsolutePath().normalize());
        Backup.Outcome taken = new InstallOpener(home, terminal)
                .perform((install, records) ->
                        backup.take(install, records, home.clock().instant()));
        terminal.result(
                taken,
                () -> "Backed up the database and %d artifacts (%d new) to %s"
                        .formatted(taken.artifacts(), taken.artifactsCopied(), taken.folder()));
        return 0;
    }
}
