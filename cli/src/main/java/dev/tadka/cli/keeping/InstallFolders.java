package dev.tadka.cli.keeping;

import dev.tadka.cli.install.Home;
import java.nio.file.Path;

/** Where an install keeps all that is not in its database. */
record InstallFolders(Path home, ArtifactInventory root, Path lexicon) {

    static InstallFolders of(Home home) {
        return new InstallFolders(home.folder(), new ArtifactInventory(home.artifactRoot()), home.lexiconFolder());
    }
}
