package dev.tadka.ingest.read.json;

import dev.tadka.ingest.read.ReadLimits;
import dev.tadka.ingest.read.text.PlainText;
import dev.tadka.ingest.read.text.Unreadable;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MappingIterator;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.dataformat.yaml.YAMLFactory;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** Parses JSON as people and web pages write it, and YAML, within the limits. */
public final class Trees {

    private final ReadLimits limits;
    private final JsonMapper json;
    private final YAMLMapper yaml;

    public Trees(ReadLimits limits) {
        this.limits = limits;
        StreamReadConstraints constraints = StreamReadConstraints.builder()
                .maxNestingDepth(limits.maxNesting())
                .build();
        this.json = JsonMapper.builder(
                        JsonFactory.builder().streamReadConstraints(constraints).build())
                .enable(
                        JsonReadFeature.ALLOW_JAVA_COMMENTS,
                        JsonReadFeature.ALLOW_TRAILING_COMMA,
                        JsonReadFeature.ALLOW_SINGLE_QUOTES,
                        JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES,
                        JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS,
                        JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER,
                        JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .build();
        this.yaml = YAMLMapper.builder(
                        YAMLFactory.builder().streamReadConstraints(constraints).build())
                .build();
    }

    public JsonNode json(String text) throws Unreadable {
        try {
            return json.readTree(text);
        } catch (JacksonException e) {
            throw unreadable("JSON", e);
        }
    }

    /** Every document of a YAML text. */
    public List<JsonNode> yaml(String text) throws Unreadable {
        try (MappingIterator<JsonNode> documents =
                yaml.readerFor(JsonNode.class).readValues(text)) {
            return documents.readAll();
        } catch (JacksonException e) {
            throw unreadable("YAML", e);
        }
    }

    private Unreadable unreadable(String language, JacksonException e) {
        String message = String.valueOf(e.getOriginalMessage());
        if (e instanceof StreamConstraintsException && message.contains("nesting")) {
            return new Unreadable(
                    Unreadable.past("The record is nested too deeply", "maxNesting", limits.maxNesting()), e);
        }
        String cause = message.replaceFirst("(?s)\\s*\\((?:start marker|for \\w+ starting) at .*", "");
        return new Unreadable("Not valid " + language + ": " + PlainText.excerpt(cause, 200), e);
    }
}
