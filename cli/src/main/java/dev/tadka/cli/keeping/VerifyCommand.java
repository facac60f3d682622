package dev.tadka.cli.keeping;

import dev.tadka.cli.install.Home;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "verify", description = "Check that every artifact that the database names is there, and unchanged.")
public final class VerifyCommand implements Callable<Integer> {

    @Mixin
    Terminal terminal = new Terminal();

    @Parameters(arity = "0..1", paramLabel = "BACKUP", description = "Check this backup instead of the install.")
    @Nullable
    Path backupFolder;

    @Option(
            names = "--accept-losses",
            description = "Give up the missing artifacts, so that backups go on without them.")
    boolean acceptLosses;

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<String> faults;
        ArtifactInventory root;
        if (backupFolder != null) {
            if (acceptLosses) {
                throw new CommandFailed("--accept-losses is for the install. A backup is never changed.");
            }
            Backup backup = new Backup(backupFolder);
            faults = backup.faults();
            root = backup.artifactRoot();
        } else {
            Home home = Home.fromEnvironment();
            root = new ArtifactInventory(home.artifactRoot());
            faults = home.isNew()
                    ? root.faults()
                    : new InstallOpener(home, terminal)
                            .perform((install, records) -> faults(install, records, acceptLosses));
        }
        int artifacts = root.artifacts().size();
        terminal.result(
                Map.of("artifacts", artifacts, "faults", faults),
                () -> faults.isEmpty()
                        ? "All " + artifacts + " artifacts in " + root.folder() + " are whole."
                        : String.join("\n", faults));
        return faults.isEmpty() ? 0 : 1;
    }

    static List<String> faults(InstallFolders install, ServiceSchemas records, boolean acceptLosses)
            throws IOException, InterruptedException {
        ArtifactInventory root = install.root();
        List<String> faults = new ArrayList<>();
        if (!records.schemas().isEmpty()) {
            Path file = Files.createTempFile("tadka-verify", ".sql");
            try {
                records.dump(file);
                Dump dump = Dump.read(file);
                if (acceptLosses) {
                    root.recordRemoved(root.removed(dump));
                    root.recordRemoved(root.missing(dump, root.removed(dump)).keySet());
                }
                faults.addAll(root.missing(dump, root.removed(dump)).values());
            } finally {
                Files.delete(file);
            }
        }
        faults.addAll(root.faults());
        return faults;
    }
}
