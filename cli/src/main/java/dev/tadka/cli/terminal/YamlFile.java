package dev.tadka.cli.terminal;

import dev.tadka.text.Encodings;
import dev.tadka.yaml.BadYaml;
import dev.tadka.yaml.YamlParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
            List<JsonNode> documents = YAML.documents(Encodings.text(Files.readAllBytes(file))).stream()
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
}
