package dev.tadka.cli.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileUploadsTest {

    @Test
    void aFolderGivesItsVisibleFilesByRelativeName(@TempDir Path folder) throws IOException {
        Path dal =
                Files.createFile(Files.createDirectory(folder.resolve("mains")).resolve("dal.md"));
        Files.createFile(Files.createDirectory(folder.resolve(".git")).resolve("config"));
        Files.createSymbolicLink(folder.resolve("link.md"), dal);

        List<String> warnings = new ArrayList<>();

        assertThat(FileUploads.filesByName(folder, warnings::add)).containsOnlyKeys("mains/dal.md");
        assertThat(warnings).singleElement().asString().contains("link.md");
        assertThatThrownBy(() -> FileUploads.filesByName(folder.resolve("puddings"), warnings::add))
                .hasMessageContaining("no file or folder");
    }

    @Test
    void givesEveryFileANameThatCanBeStored(@TempDir Path folder) throws IOException {
        for (String bytes : List.of("cr%E8me.md", "cr%C3%A8me.md", "Icon%0D", "50%25+dal.md", "two%0Alines.md")) {
            Files.writeString(Path.of(URI.create(folder.toUri() + bytes)), bytes);
        }

        Map<String, Path> files = FileUploads.filesByName(folder, _ -> {});

        assertThat(files).containsOnlyKeys("crème.md", "crème (2).md", "50%+dal.md", "two_lines.md");
        assertThat(Files.readString(files.get("crème (2).md"))).isEqualTo("cr%E8me.md");
    }
}
