package dev.tadka.ingestion.read.json;

import dev.tadka.ingestion.read.text.Unreadable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * The block of fields that opens a Markdown or Cooklang file: YAML between {@code ---} lines, or TOML between
 * {@code +++} lines.
 *
 * @param fields empty when the file has no such block
 * @param body the rest of the file
 */
public record FrontMatter(JsonNode fields, String body) {

    private static final Pattern OPENING = Pattern.compile("\\s*+(---|\\+\\+\\+)[ \\t]*\\n");
    private static final Pattern FIELD = Pattern.compile("([\\p{L}_][\\w .-]{0,40}?)\\s*[:=]\\s*(.*)");
    private static final Pattern ITEM = Pattern.compile("\\s*- +(.*)");

    public static FrontMatter of(String text, Trees trees) {
        Matcher opening = OPENING.matcher(text);
        if (opening.lookingAt()) {
            Matcher closing = Pattern.compile("(?m)^" + Pattern.quote(opening.group(1)) + "[ \\t]*$")
                    .matcher(text);
            if (closing.find(opening.end())) {
                JsonNode fields = fields(text.substring(opening.end(), closing.start()), trees);
                if (!fields.isEmpty()) {
                    return new FrontMatter(fields, text.substring(closing.end()));
                }
            }
        }
        return new FrontMatter(JsonNodeFactory.instance.objectNode(), text);
    }

    private static JsonNode fields(String block, Trees trees) {
        try {
            return trees.yaml(block).stream()
                    .filter(JsonNode::isObject)
                    .findFirst()
                    .orElseGet(() -> lineByLine(block));
        } catch (Unreadable notYaml) {
            return lineByLine(block);
        }
    }

    /** Serves for flat TOML, and for YAML that a colon in a title or a tab has made invalid. */
    private static JsonNode lineByLine(String block) {
        ObjectNode fields = JsonNodeFactory.instance.objectNode();
        ArrayNode list = fields.arrayNode();
        for (String line : block.split("\n")) {
            Matcher item = ITEM.matcher(line);
            Matcher field = FIELD.matcher(line.stripTrailing());
            if (item.matches()) {
                list.add(unquoted(item.group(1)));
            } else if (field.matches()
                    && (field.group(2).isEmpty() || field.group(2).equals("["))) {
                list = fields.putArray(field.group(1));
            } else if (field.matches() && field.group(2).matches("\\[[^\"']*]")) {
                fields.put(
                        field.group(1),
                        field.group(2).substring(1, field.group(2).length() - 1));
            } else if (field.matches()) {
                fields.put(field.group(1), unquoted(field.group(2)));
            } else if (line.strip().startsWith("\"")) {
                list.add(unquoted(line));
            }
        }
        return fields;
    }

    private static String unquoted(String value) {
        return value.strip().replaceFirst("^([\"'])(.*)\\1,?$", "$2");
    }
}
