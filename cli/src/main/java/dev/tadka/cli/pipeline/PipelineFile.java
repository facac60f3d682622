package dev.tadka.cli.pipeline;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.tadka.cli.terminal.CommandFailed;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Set;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/**
 * A pipeline as YAML. The console judges its content; the one thing done here is to turn each source's {@code files},
 * a path on this machine, into an {@code upload}.
 */
final class PipelineFile {

    interface Uploader {
        String send(Path fileOrFolder) throws IOException;
    }

    private static final YAMLMapper YAML = YAMLMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private PipelineFile() {}

    static JsonNode read(Path file, Uploader uploader) throws IOException {
        JsonNode pipeline = parse(file);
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

    private static JsonNode parse(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new CommandFailed("There is no pipeline file " + file);
        }
        try {
            JsonNode pipeline = YAML.readTree(decoded(Files.readAllBytes(file)));
            if (!pipeline.isObject()) {
                throw new CommandFailed(
                        file + " must hold keys such as name, models and ingest. See pipelines/demo.yaml.");
            }
            return pipeline;
        } catch (JacksonException e) {
            String line = e.getLocation() == null
                    ? ""
                    : " near line " + e.getLocation().getLineNr();
            throw new CommandFailed(file + " is not valid YAML" + line + ": "
                    + e.getOriginalMessage().strip());
        }
    }

    /** Editors on Windows save UTF-16 or their own code page as readily as UTF-8. */
    private static String decoded(byte[] bytes) {
        boolean utf16 = bytes.length >= 2
                && Set.of("fffe", "feff").contains(HexFormat.of().formatHex(bytes, 0, 2));
        String text = new String(bytes, utf16 ? UTF_16 : UTF_8);
        return text.indexOf('\uFFFD') >= 0 && !utf16
                ? new String(bytes, Charset.forName("windows-1252"))
                : text.replaceFirst("^\\uFEFF", "");
    }

    private static Path located(String path, Path pipelineFile) {
        return path.startsWith("~/")
                ? Path.of(requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home")), path.substring(2))
                : pipelineFile.toAbsolutePath().resolveSibling(path).normalize();
    }
}
