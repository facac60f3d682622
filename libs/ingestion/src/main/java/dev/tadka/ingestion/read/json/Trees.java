package dev.tadka.ingestion.read.json;

import dev.tadka.ingestion.read.ReadLimits;
import dev.tadka.ingestion.read.recipe.Field;
import dev.tadka.ingestion.read.recipe.Source;
import dev.tadka.ingestion.read.text.MemoryCost;
import dev.tadka.ingestion.read.text.PlainText;
import dev.tadka.ingestion.read.text.Unreadable;
import dev.tadka.yaml.BadYaml;
import dev.tadka.yaml.YamlParser;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.json.JsonMapper;

/** Parses JSON as people and web pages write it, and YAML, within the limits. */
public final class Trees {

    private static final Pattern ITEM_OR_FIELD = Pattern.compile("(?m)^[ \\t]*+(?:- |[\\w ]{1,40}: ).*#\\d.*");
    private static final Pattern NUMBER_SIGN = Pattern.compile("(?<=[\\p{L}\\d,] )(?=#\\d)");
    private static final String WORD_JOINER = "\u2060";
    private static final Set<Field> STATED_ONCE = Set.of(Field.INGREDIENTS, Field.STEPS, Field.NOTES);

    private final ReadLimits limits;
    private final JsonMapper json;
    private final ObjectReader strictJson;
    private final YamlParser yaml;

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
        this.strictJson = json.reader().with(DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY);
        this.yaml = new YamlParser(limits.maxNesting(), limits.maxDocumentMemory(), YamlParser.RepeatedKeys.KEPT);
    }

    public JsonNode json(String text) throws Unreadable {
        MemoryCost.JSON.require(text, limits);
        try {
            try {
                return strictJson.readTree(text);
            } catch (MismatchedInputException repeatedKey) {
                requireNothingOverwritten(text);
                return json.readTree(text);
            }
        } catch (JacksonException e) {
            throw unreadable(e);
        }
    }

    /** Web pages repeat harmless keys, but a second list of ingredients would take the place of the first. */
    private void requireNothingOverwritten(String text) throws Unreadable {
        Deque<Set<String>> open = new ArrayDeque<>();
        try (JsonParser parser = json.createParser(text)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token == JsonToken.START_OBJECT) {
                    open.addFirst(new HashSet<>());
                } else if (token == JsonToken.END_OBJECT) {
                    open.removeFirst();
                } else if (token == JsonToken.PROPERTY_NAME
                        && !open.getFirst().add(parser.currentName())
                        && Field.named(parser.currentName())
                                .filter(name -> STATED_ONCE.contains(name.field()))
                                .isPresent()) {
                    throw new Unreadable("One object has the key " + Source.quoted(parser.currentName())
                            + " twice; give each recipe an object of its own");
                }
            }
        }
    }

    /** Every document of a YAML text. */
    public List<JsonNode> yaml(String text) throws Unreadable {
        try {
            return yaml.documents(text.contains(" #") ? withNumberSignsAsText(text) : text);
        } catch (BadYaml e) {
            throw switch (e.kind()) {
                case SYNTAX -> new Unreadable("Not valid YAML " + PlainText.excerpt(e.whereAndWhy(), 200), e);
                case TOO_DEEP -> tooDeep(e);
                case TOO_LARGE -> MemoryCost.tooMany("values, with its aliases written out,", limits);
            };
        }
    }

    /** In "1 can #2 tomatoes" the sign opens no comment. The invisible mark goes when the line is cleaned. */
    private static String withNumberSignsAsText(String text) {
        return ITEM_OR_FIELD
                .matcher(text)
                .replaceAll(line -> Matcher.quoteReplacement(
                        NUMBER_SIGN.matcher(line.group()).replaceAll(WORD_JOINER)));
    }

    private Unreadable tooDeep(Exception e) {
        return new Unreadable(Unreadable.past("The record is nested too deeply", "maxNesting", limits.maxNesting()), e);
    }

    private Unreadable unreadable(JacksonException e) {
        String message = String.valueOf(e.getOriginalMessage());
        if (e instanceof StreamConstraintsException && message.contains("nesting")) {
            return tooDeep(e);
        }
        String cause = message.replaceFirst("(?s)\\s*\\((?:start marker|for \\w+ starting) at .*", "");
        return new Unreadable("Not valid JSON: " + PlainText.excerpt(cause, 200), e);
    }
}
