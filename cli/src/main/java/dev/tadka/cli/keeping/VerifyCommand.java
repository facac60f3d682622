package dev.tadka.cli.keeping;

import dev.tadka.cli.install.Home;
import dev.tadka.cli.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "verify", description = "Check every artifact against its hashes.")
public final class VerifyCommand implements Callable<Integer> {

    @Mixin
    Terminal terminal = new Terminal();

    @Parameters(arity = "0..1", paramLabel = "BACKUP", description = "Check this backup instead of the install.")
    @Nullable
    Path backupFolder;

    @Override
    public Integer call() throws IOException {
        List<String> faults = new ArrayList<>();
        ArtifactRoot root;
        if (backupFolder == null) {
            root = new ArtifactRoot(Home.fromEnvironment().artifactRoot());
        } else {
            Backup backup = new Backup(backupFolder);
            faults.addAll(backup.ownFaults());
            root = backup.artifactRoot();
        }
        List<StoredArtifact> artifacts = root.artifacts();
        for (StoredArtifact artifact : artifacts) {
            faults.addAll(artifact.faults());
        }
        terminal.result(
                Map.of("artifacts", artifacts.size(), "faults", faults),
                () -> faults.isEmpty()
                        ? "All " + artifacts.size() + " artifacts in " + root.folder() + " are whole."
                        : String.join("\n", faults));
        return faults.isEmpty() ? 0 : 1;
    }
}
