package dev.tadka.yaml;

import java.util.List;
import tools.jackson.databind.JsonNode;

/**
 * Reads YAML into JSON trees, with aliases and merge keys resolved.
 *
 * @param maxBytes the memory that the trees may take, were every alias written out
 */
public record YamlParser(int maxNesting, long maxBytes, RepeatedKeys repeatedKeys) {

    /** What a key means that stands twice in one mapping. Neither of its values is ever dropped. */
    public enum RepeatedKeys {
        REFUSED,
        /** The first key opens another record, as when two were pasted together. Any other gathers its values. */
        KEPT
    }

    /** Every document of the text. An interrupt ends the reading with a {@link CancellationException}. */
    public List<JsonNode> documents(String text) throws BadYaml {
        String plain = Typing.asPlainText(text);
        try {
            return new TreeBuilder(this, plain).documents();
        } catch (BadYaml e) {
            String mended = e.kind() == BadYaml.Kind.SYNTAX ? Typing.mended(plain) : plain;
            if (mended.equals(plain)) {
                throw e;
            }
            return new TreeBuilder(this, mended).documents();
        }
    }
}
