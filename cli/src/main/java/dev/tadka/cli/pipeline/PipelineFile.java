package dev.tadka.cli.pipeline;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.YamlFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * A pipeline as YAML. The console judges its content; the one thing done here is to turn each source's {@code files},
 * a path on this machine, into an {@code upload}.
 */
final class PipelineFile {

    interface Uploader {
        String send(Path fileOrFolder) throws IOException;
    }

    private PipelineFile() {}

    /** @param overrides keys that replace the file's own */
    static JsonNode read(Path file, Map<String, ?> overrides, Uploader uploader) throws IOException {
        ObjectNode pipeline = YamlFile.read(file, "pipeline", "name, models and ingest. See pipelines/demo.yaml")
                .asObject()
                .setAll(JsonMapper.shared().<ObjectNode>valueToTree(overrides));
        if (pipeline.hasNonNull("from")) {
            // No source will be read, so none has to exist or be uploaded.
            pipeline.remove("ingest");
        }
        for (JsonNode source : pipeline.at("/ingest/sources")) {
            if (source instanceof ObjectNode local && local.has("files")) {
                JsonNode path = local.remove("files");
                if (!path.isString() || local.has("upload")) {
                    throw new CommandFailed(
                            file + ": a source's files must be one file or folder. Add a source for each.");
                }
                local.put("upload", uploader.send(located(path.asString(), file)));
            }
        }
        return pipeline;
    }

    private static Path located(String path, Path pipelineFile) {
        return path.startsWith("~/")
                ? Path.of(requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home")), path.substring(2))
                : pipelineFile.toAbsolutePath().resolveSibling(path).normalize();
    }
}
