package dev.tadka.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Set;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** A YAML or JSON file that a user wrote. */
public final class YamlFile {

    private static final YAMLMapper YAML = YAMLMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private YamlFile() {}

    /** @param kind what the file is for, and {@code keys} some that it should hold, for messages */
    public static JsonNode read(Path file, String kind, String keys) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new CommandFailed("There is no " + kind + " file " + file);
        }
        try {
            JsonNode document = YAML.readTree(decoded(Files.readAllBytes(file)));
            if (!document.isObject()) {
                throw new CommandFailed(file + " must hold keys such as " + keys + ".");
            }
            return document;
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
}
