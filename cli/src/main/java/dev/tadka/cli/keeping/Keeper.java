package dev.tadka.cli.keeping;

import dev.tadka.cli.install.Home;
import dev.tadka.cli.install.OpenDatabase;
import dev.tadka.launch.ExclusiveLock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Opens an install's artifacts and database, whether or not it is up. */
final class Keeper {

    interface Work<T> {
        T with(Path home, ArtifactRoot root, Records records) throws IOException, InterruptedException;
    }

    private Keeper() {}

    /** One at a time, so that nothing is collected from under a backup. */
    static <T> T perform(Work<T> work) throws IOException, InterruptedException {
        Home home = Home.fromEnvironment();
        try (var _ = ExclusiveLock.acquire(Files.createDirectories(home.folder().resolve("run")), "keeping.lock");
                var database = OpenDatabase.of(home)) {
            Records records = new Records(Path.of(home.required("TADKA_POSTGRESQL")), database.url());
            return work.with(home.folder(), new ArtifactRoot(home.artifactRoot()), records);
        }
    }
}
