package dev.tadka.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tadka.yaml.BadYaml;
import dev.tadka.yaml.YamlParser;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** A YAML or JSON file that a user wrote. */
public final class YamlFile {

    private static final YamlParser YAML = new YamlParser(64, 16 << 20, YamlParser.RepeatedKeys.REFUSED);

    private YamlFile() {}

    /** @param kind what the file is for, and {@code keys} some that it should hold, for messages */
    public static JsonNode read(Path file, String kind, String keys) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new CommandFailed("There is no " + kind + " file " + file);
        }
        try {
            List<JsonNode> documents = YAML.documents(decoded(Files.readAllBytes(file))).stream()
                    .filter(document -> !document.isNull())
                    .toList();
            if (documents.size() > 1) {
                throw new CommandFailed(file + " holds several documents with --- between them. Keep one in a file.");
            }
            if (documents.isEmpty() || !documents.getFirst().isObject()) {
                throw new CommandFailed(file + " must hold keys such as " + keys + ".");
            }
            return documents.getFirst();
        } catch (BadYaml e) {
            throw new CommandFailed(file + " is not valid YAML " + e.whereAndWhy());
        }
    }

    /** Editors on Windows save UTF-16 or their own code page as readily as UTF-8. */
    private static String decoded(byte[] bytes) {
        boolean utf16 = bytes.length >= 2
                && Set.of("fffe", "feff").contains(HexFormat.of().formatHex(bytes, 0, 2));
        String text = new String(bytes, utf16 ? UTF_16 : UTF_8);
        return text.indexOf('\uFFFD') >= 0 && !utf16 ? new String(bytes, Charset.forName("windows-1252")) : text;
    }
}
