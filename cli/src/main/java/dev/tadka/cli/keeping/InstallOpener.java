package dev.tadka.cli.keeping;

import dev.tadka.cli.install.DataPlaces;
import dev.tadka.cli.install.Home;
import dev.tadka.cli.install.OpenDatabase;
import dev.tadka.cli.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Opens an install's folders and database, whether or not it is up, and has the home to itself meanwhile. */
record InstallOpener(Home home, Terminal terminal) {

    interface Work<T> {
        T with(InstallFolders install, ServiceSchemas records) throws IOException, InterruptedException;
    }

    <T> T perform(Work<T> work) throws IOException, InterruptedException {
        try (var _ = home.lock(terminal)) {
            DataPlaces places = new DataPlaces(home);
            places.requireUnchanged();
            places.requireWhole();
            try (var database = OpenDatabase.existing(home)) {
                return work.with(InstallFolders.of(home), new ServiceSchemas(database.client()));
            }
        }
    }

    Backup.Outcome restore(Backup backup) throws IOException, InterruptedException {
        try (var _ = home.lock(terminal)) {
            DataPlaces places = new DataPlaces(home);
            places.requireUnchanged();
            try (var database = OpenDatabase.madeIfMissing(home)) {
                Backup.Outcome restored =
                        backup.restore(InstallFolders.of(home), new ServiceSchemas(database.client()));
                places.remember();
                Path mark = home.folder().resolve(DataPlaces.RESTORE_MARK);
                Files.delete(mark);
                return restored;
            }
        }
    }
}
