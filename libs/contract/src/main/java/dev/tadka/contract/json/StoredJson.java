package dev.tadka.contract.json;

import java.util.SortedMap;
import java.util.TreeMap;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** JSON that is kept in files and rows. Unlike a request, it is read leniently, so fields can be added later. */
public final class StoredJson {

    public static final JsonMapper MAPPER = JsonMapper.builder()
            .disable(
                    DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES,
                    DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .build();

    private StoredJson() {}

    /** The same text for equal values, whatever the order of their keys: fit for hashing. */
    public static String canonical(Object value) {
        return MAPPER.writeValueAsString(sorted(MAPPER.valueToTree(value)));
    }

    /** Each value that is no object and not null, as text, under a path such as {@code lora.rank}. */
    public static SortedMap<String, String> leaves(JsonNode tree) {
        SortedMap<String, String> found = new TreeMap<>();
        addLeaves("", tree, found);
        return found;
    }

    private static void addLeaves(String path, JsonNode node, SortedMap<String, String> found) {
        if (node.isObject()) {
            node.forEachEntry((name, value) -> addLeaves(path.isEmpty() ? name : path + "." + name, value, found));
        } else if (!node.isNull()) {
            found.put(path, node.isString() ? node.asString() : node.toString());
        }
    }

    private static JsonNode sorted(JsonNode node) {
        if (node.isObject()) {
            ObjectNode copy = MAPPER.createObjectNode();
            node.propertyNames().stream().sorted().forEach(name -> copy.set(name, sorted(node.get(name))));
            return copy;
        }
        if (node.isArray()) {
            ArrayNode copy = MAPPER.createArrayNode();
            node.forEach(element -> copy.add(sorted(element)));
            return copy;
        }
        return node;
    }
}
