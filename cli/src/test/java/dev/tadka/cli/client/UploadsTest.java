package dev.tadka.cli.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UploadsTest {

    @Test
    void aFolderGivesItsVisibleFilesByRelativeName(@TempDir Path folder) throws IOException {
        Path dal =
                Files.createFile(Files.createDirectory(folder.resolve("mains")).resolve("dal.md"));
        Files.createFile(Files.createDirectory(folder.resolve(".git")).resolve("config"));
        Files.createSymbolicLink(folder.resolve("link.md"), dal);

        assertThat(Uploads.filesByName(folder)).containsOnlyKeys("mains/dal.md");
        assertThatThrownBy(() -> Uploads.filesByName(folder.resolve("puddings")))
                .hasMessageContaining("no file or folder");
    }
}
