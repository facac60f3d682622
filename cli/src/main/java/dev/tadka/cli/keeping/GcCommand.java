package dev.tadka.cli.keeping;

import dev.tadka.cli.install.Home;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.ReadableFigures;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.system.TextTable;
import java.io.IOException;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "gc", description = "Show the artifacts and checkpoints that nothing refers to; --yes removes them.")
public final class GcCommand implements Callable<Integer> {

    private static final String CACHE = "Models and builds lie in the cache: see ./tadka cache.";

    @Mixin
    Terminal terminal = new Terminal();

    @Option(names = "--yes", description = "Remove them.")
    boolean remove;

    @Option(
            names = "--keep-days",
            paramLabel = "N",
            description = "Let runs and jobs that ended more than N days ago no longer keep what they made.")
    @Nullable
    Integer keepDays;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (keepDays != null && (keepDays < 1 || keepDays > 36_500)) {
            throw new CommandFailed("--keep-days must be from 1 to 36500.");
        }
        Home home = Home.fromEnvironment();
        UnusedArtifacts garbage = new InstallOpener(home, terminal)
                .perform((install, records) -> collect(install.root(), records, keepDays, remove, home.clock()));
        terminal.result(Map.of("items", garbage.items(), "bytes", garbage.bytes(), "removed", remove), () -> {
            if (garbage.items().isEmpty()) {
                return "Nothing to remove. " + CACHE;
            }
            TextTable table = new TextTable("Size", "Path");
            garbage.items().forEach(item -> table.row(ReadableFigures.bytes(item.bytes()), item.path()));
            return table
                    + (remove ? "Removed %s." : "Nothing was removed. --yes would free %s.")
                            .formatted(ReadableFigures.bytes(garbage.bytes()))
                    + " " + CACHE;
        });
        return 0;
    }

    static UnusedArtifacts collect(
            ArtifactInventory root, ServiceSchemas records, @Nullable Integer keepDays, boolean remove, Clock clock)
            throws IOException, InterruptedException {
        if (records.schemas().isEmpty()) {
            throw new CommandFailed("The services have never run on this database, so it cannot say what is in use.");
        }
        UnusedArtifacts garbage =
                UnusedArtifacts.in(root, inUse(records, keepDays), records.mentions(null), clock.instant());
        if (remove) {
            garbage.removeFrom(root, () -> inUse(records, keepDays));
        }
        return garbage;
    }

    /** The hashes that rows mention, and the ids of unfinished jobs, which name their work folders. */
    private static Set<String> inUse(ServiceSchemas records, @Nullable Integer keepDays)
            throws IOException, InterruptedException {
        List<ServiceSchemas.UnfinishedJob> unfinished = records.unfinishedJobs();
        // A job that waits for room cannot finish until something is removed.
        if (!unfinished.isEmpty() && unfinished.stream().noneMatch(ServiceSchemas.UnfinishedJob::waitsForRoom)) {
            throw new CommandFailed(
                    "The job " + unfinished.getFirst().id() + " is under way, and may reuse any artifact. "
                            + "Let it finish, or cancel it. If Tadka is down, ./tadka up carries it on.");
        }
        Set<String> inUse = records.mentions(keepDays);
        unfinished.forEach(job -> inUse.add(job.id()));
        return inUse;
    }
}
