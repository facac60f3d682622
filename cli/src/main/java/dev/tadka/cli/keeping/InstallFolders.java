package dev.tadka.cli.keeping;

import dev.tadka.cli.install.Home;
import java.nio.file.Path;

/** Where an install keeps all that is not in its database. */
record InstallFolders(Path home, ArtifactRoot root, Path lexicon) {

    static InstallFolders of(Home home) {
        return new InstallFolders(home.folder(), new ArtifactRoot(home.artifactRoot()), home.lexiconFolder());
    }
}
