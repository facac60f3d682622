package dev.tadka.yaml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import java.util.concurrent.CancellationException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Builds the trees of one text from the parser's events, and counts their cost as it goes. */
final class TreeBuilder {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final Pattern NUMBER = Pattern.compile("-?(?:0|[1-9]\\d{0,17})(\\.\\d{0,30})?([eE][-+]?\\d{1,3})?");
    private static final String MERGE_KEY = "<<";
    private static final int BYTES_PER_VALUE = 100;

    private final YamlParser settings;
    private final Iterator<Event> events;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private long bytes;
    private int deepest;
    private int line = 1;

    private record Anchored(JsonNode value, long bytes, int height) {}

    TreeBuilder(YamlParser settings, String text) {
        this.settings = settings;
        // The scanner copies a long value each time that it fills its buffer, so a long text needs a large one.
        LoadSettings scanning = LoadSettings.builder()
                .setCodePointLimit(Integer.MAX_VALUE)
                .setBufferSize(Math.max(1024, text.length() / 32))
                .build();
        this.events = new Parse(scanning).parseString(text).iterator();
    }

    List<JsonNode> documents() throws BadYaml {
        List<JsonNode> documents = new ArrayList<>();
        try {
            while (events.hasNext()) {
                if (events.next() instanceof NodeEvent start) {
                    documents.add(value(start, 0));
                }
            }
            return documents;
        } catch (MarkedYamlEngineException e) {
            line = e.getProblemMark().map(mark -> mark.getLine() + 1).orElse(line);
            throw syntax(e.getProblem());
        } catch (ReaderException e) {
            throw syntax("the character U+%04X is not allowed".formatted(e.getCodePoint()));
        } catch (YamlEngineException e) {
            throw syntax(String.valueOf(e.getMessage()));
        }
    }

    private JsonNode value(NodeEvent start, int depth) throws BadYaml {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        line = start.getStartMark().map(mark -> mark.getLine() + 1).orElse(line);
        if (start instanceof AliasEvent alias) {
            return resolve(alias.getAlias().getValue(), depth);
        }
        long before = bytes;
        int deepestOutside = deepest;
        deepest = 0;
        spend(BYTES_PER_VALUE, depth);
        JsonNode value = switch (start) {
            case ScalarEvent scalar -> scalar(scalar, depth);
            case MappingStartEvent _ -> mapping(depth + 1);
            default -> sequence(depth + 1);
        };
        Anchored anchored = new Anchored(value, bytes - before, deepest - depth);
        start.getAnchor().ifPresent(anchor -> anchors.put(anchor.getValue(), anchored));
        deepest = Math.max(deepest, deepestOutside);
        return value;
    }

    private JsonNode resolve(String name, int depth) throws BadYaml {
        Anchored anchored = anchors.get(name);
        if (anchored == null) {
            throw syntax("*" + name + " refers to no &" + name + " above it; put the value in quotes if it is text");
        }
        spend(anchored.bytes(), depth + anchored.height());
        return anchored.value().deepCopy();
    }

    private JsonNode scalar(ScalarEvent scalar, int depth) throws BadYaml {
        String text = scalar.getValue();
        spend(2L * text.length(), depth);
        String tag = scalar.getTag().orElse("");
        if (tag.length() > 1 && tag.startsWith("!")) {
            // We define no tags, so "!Boil it hard" is a sentence that opens with a mark.
            return NODES.stringNode(tag + " " + text);
        }
        if (!scalar.isPlain() || tag.endsWith(":str")) {
            return NODES.stringNode(text);
        }
        return switch (text) {
            case "", "~", "null" -> NODES.nullNode();
            case "true", "false" -> NODES.booleanNode(text.equals("true"));
            default -> numberOrText(text);
        };
    }

    private static JsonNode numberOrText(String text) {
        Matcher number = NUMBER.matcher(text);
        if (!number.matches()) {
            return NODES.stringNode(text);
        }
        if (number.group(1) != null || number.group(2) != null) {
            return NODES.numberNode(Double.parseDouble(text));
        }
        long whole = Long.parseLong(text);
        return whole == (int) whole ? NODES.numberNode((int) whole) : NODES.numberNode(whole);
    }

    private JsonNode sequence(int depth) throws BadYaml {
        ArrayNode items = NODES.arrayNode();
        for (Event next = events.next(); !(next instanceof CollectionEndEvent); next = events.next()) {
            items.add(value((NodeEvent) next, depth));
        }
        return items;
    }

    private JsonNode mapping(int depth) throws BadYaml {
        ArrayNode records = NODES.arrayNode();
        ObjectNode record = records.addObject();
        SequencedSet<String> stated = new LinkedHashSet<>();
        String gathered = null;
        for (Event next = events.next(); !(next instanceof CollectionEndEvent); next = events.next()) {
            JsonNode name = value((NodeEvent) next, depth);
            String key = next instanceof ScalarEvent scalar ? scalar.getValue() : name.asString(name.toString());
            boolean repeated = !key.equals(MERGE_KEY) && !stated.add(key);
            if (repeated && settings.repeatedKeys() == YamlParser.RepeatedKeys.KEPT && key.equals(stated.getFirst())) {
                record = records.addObject();
                stated = new LinkedHashSet<>(List.of(key));
                gathered = null;
                repeated = false;
            }
            // Two keys that repeat may be two records, and nothing shows where the second begins.
            if (repeated && (settings.repeatedKeys() == YamlParser.RepeatedKeys.REFUSED || gathered != null)) {
                throw syntax("Duplicate key \"" + key + "\"");
            }
            JsonNode value = value((NodeEvent) events.next(), depth);
            if (key.equals(MERGE_KEY)) {
                merge(value, record);
            } else if (repeated) {
                gathered = key;
                record.set(key, NODES.arrayNode().add(record.get(key)).add(value));
            } else {
                record.set(key, value);
            }
        }
        return records.size() == 1 ? record : records;
    }

    /** A mapping's own keys outrank those that it merges, and an earlier mapping outranks a later one. */
    private void merge(JsonNode merged, ObjectNode record) throws BadYaml {
        for (JsonNode mapping : merged.isArray() ? merged : List.of(merged)) {
            if (!mapping.isObject()) {
                throw syntax("<< takes a mapping, or a list of mappings");
            }
            mapping.forEachEntry(record::putIfAbsent);
        }
    }

    private void spend(long cost, int depth) throws BadYaml {
        bytes += cost;
        deepest = Math.max(deepest, depth);
        if (depth > settings.maxNesting()) {
            throw new BadYaml(BadYaml.Kind.TOO_DEEP, line, "it has more than " + settings.maxNesting() + " levels");
        }
        if (bytes > settings.maxBytes()) {
            throw new BadYaml(BadYaml.Kind.TOO_LARGE, line, "it is too large, with its aliases written out");
        }
    }

    private BadYaml syntax(String cause) {
        return new BadYaml(BadYaml.Kind.SYNTAX, line, cause);
    }
}
