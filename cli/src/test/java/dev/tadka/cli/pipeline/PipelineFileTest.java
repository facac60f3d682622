package dev.tadka.cli.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.contract.console.Stage;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class PipelineFileTest {

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "windows-1252,false"})
    void readsAsEditorsSaveItAndUploadsFilesBesideIt(String charset, boolean withMark) throws IOException {
        String text = (withMark ? "\uFEFF" : "") + "name: crème\r\ningest:\r\n  sources:\r\n    - files: ../soups\r\n";
        Path file = Files.write(folder.resolve("pipeline.yaml"), text.getBytes(Charset.forName(charset)));

        JsonNode pipeline = PipelineFile.read(file, Map.of(), Path::toString);

        assertThat(pipeline.path("name").asString()).isEqualTo("crème");
        assertThat(pipeline.at("/ingest/sources/0").propertyNames()).containsExactly("upload");
        assertThat(pipeline.at("/ingest/sources/0/upload").asString())
                .isEqualTo(folder.resolveSibling("soups").toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            name: a~name: b                      | Duplicate
            name: a~train: [                     | not valid YAML near line 2
            name: a~---~name: b                  | several documents
            - a list                             | must hold keys
            ingest: {sources: [{files: [a, b]}]} | one file or folder
            """)
    void saysWhatIsWrongWithAFile(String lines, String complaint) throws IOException {
        Path file = Files.writeString(folder.resolve("pipeline.yaml"), lines.replace('~', '\n'));

        assertThatThrownBy(() -> PipelineFile.read(file, Map.of(), Path::toString))
                .isInstanceOf(CommandFailed.class)
                .hasMessageContaining(complaint);
    }

    @Test
    void aRunFromAnArtifactUploadsNothing() throws IOException {
        Path file = Files.writeString(
                folder.resolve("pipeline.yaml"), "name: mine\nuntil: serve\ningest: {sources: [{files: gone}]}");

        JsonNode pipeline =
                PipelineFile.read(file, Map.of("from", Map.of("dataset", "latest"), "until", Stage.TRAIN), path -> {
                    throw new IOException("Uploaded " + path);
                });

        assertThat(pipeline).hasToString("{\"name\":\"mine\",\"until\":\"train\",\"from\":{\"dataset\":\"latest\"}}");
    }

    @Test
    void readsNoBreakSpacesAndAliases() throws IOException {
        String text = "name:\u00A0small\nmodels:\n  teacher: &one {model: tiny}\n\u00A0\u00A0student: *one\n";

        JsonNode pipeline =
                PipelineFile.read(Files.writeString(folder.resolve("pipeline.yaml"), text), Map.of(), Path::toString);

        assertThat(pipeline.path("name").asString()).isEqualTo("small");
        assertThat(pipeline.at("/models/student/model").asString()).isEqualTo("tiny");
    }
}
