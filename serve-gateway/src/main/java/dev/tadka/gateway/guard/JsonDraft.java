package dev.tadka.gateway.guard;

import dev.tadka.diet.guarding.Guarding;
import dev.tadka.diet.guarding.Ruling;
import dev.tadka.diet.lexicon.Lexicon;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.async.ByteArrayFeeder;
import tools.jackson.databind.json.JsonMapper;

/**
 * One try at a JSON answer. It is decoded as it arrives, so that a refusal wastes no more tokens, and what has passed is
 * written out anew, so that the caller gets nothing that was not ruled on.
 */
final class JsonDraft implements AutoCloseable {
    private static final Pattern LISTS_INGREDIENTS = Pattern.compile("(?i)ingredi|shopping|grocer");
    private static final Pattern INSIDE_CAMEL_CASE = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})");

    private record Field(String key, String value) {}

    /** An open object or list. */
    private static final class Level {
        final boolean isObject;
        final boolean ofIngredients;
        final List<Field> fields = new ArrayList<>();
        String key = "";

        Level(boolean isObject, boolean ofIngredients) {
            this.isObject = isObject;
            this.ofIngredients = ofIngredients;
        }

        boolean holdsIngredients() {
            return ofIngredients || LISTS_INGREDIENTS.matcher(key).find();
        }

        /** Such as a name, an amount and a unit, which can only be ruled on together. */
        boolean describesIngredients() {
            return isObject && ofIngredients;
        }
    }

    private final Guarding guarding;
    private final Lexicon lexicon;
    private final SplitFoodFinder seams;
    private final JsonParser parser = JsonMapper.shared().createNonBlockingByteArrayParser();
    private final StringWriter written = new StringWriter();
    private final JsonGenerator generator = JsonMapper.shared().createGenerator(written);
    private final Deque<Level> open = new ArrayDeque<>();
    private final List<String> ingredients = new ArrayList<>();
    private int passedLength;
    private boolean complete;
    private String refused = "";

    JsonDraft(Guarding guarding, Lexicon lexicon) {
        this.guarding = guarding;
        this.lexicon = lexicon;
        this.seams = new SplitFoodFinder(guarding);
    }

    /** Returns false once the text is no JSON, or holds what may not be shown. What follows its end is left out. */
    boolean add(String chunk) {
        if (complete) {
            return true;
        }
        try {
            byte[] bytes = chunk.getBytes(StandardCharsets.UTF_8);
            ((ByteArrayFeeder) parser.nonBlockingInputFeeder()).feedInput(bytes, 0, bytes.length);
            while (!complete) {
                JsonToken token = parser.nextToken();
                if (token == JsonToken.NOT_AVAILABLE) {
                    return true;
                }
                if (token == null || !passes(token)) {
                    return false;
                }
                keep(token);
            }
            return true;
        } catch (JacksonException notJson) {
            return false;
        }
    }

    boolean isComplete() {
        return complete;
    }

    String passed() {
        return written.getBuffer().substring(0, passedLength);
    }

    /** The text that was withheld; empty when the fault was in the JSON itself. */
    String refused() {
        return refused;
    }

    @Override
    public void close() {
        parser.close();
    }

    private void keep(JsonToken token) {
        if (token == JsonToken.PROPERTY_NAME) {
            generator.writeName(TextPieces.visible(parser.getString()));
        } else if (token == JsonToken.VALUE_STRING) {
            generator.writeString(TextPieces.visible(parser.getString()));
        } else {
            generator.copyCurrentEventExact(parser);
        }
        generator.flush();
        complete = open.isEmpty();
        if (open.stream().noneMatch(Level::describesIngredients)) {
            passedLength = written.getBuffer().length();
        }
    }

    private boolean passes(JsonToken token) {
        Level level = open.peek();
        boolean amongIngredients = level != null && level.holdsIngredients();
        if (token.isStructStart()) {
            open.push(new Level(token == JsonToken.START_OBJECT, amongIngredients));
            return true;
        }
        if (token.isStructEnd()) {
            return ingredientLines(open.pop().fields).stream().allMatch(this::passesAsIngredient);
        }
        String text = TextPieces.visible(parser.getString());
        if (level != null && token == JsonToken.PROPERTY_NAME) {
            String spaced = text.replace('_', ' ');
            level.key = INSIDE_CAMEL_CASE.matcher(spaced).replaceAll(" ");
            return passesAsProse(level.key) && (spaced.equals(level.key) || passesAsProse(spaced));
        }
        boolean isString = token == JsonToken.VALUE_STRING;
        boolean isField = level != null && level.describesIngredients();
        if (level != null && isField) {
            level.fields.add(new Field(level.key, isString || token.isNumeric() ? text : ""));
        }
        return !isString || text.lines().allMatch(line -> passesAsValue(line, amongIngredients && !isField));
    }

    /** The food is in the values of {"name": "rice", "cups": 2}, and in the key of {"rice": "2 cups"}. */
    private List<String> ingredientLines(List<Field> fields) {
        boolean standsInAList = !open.isEmpty() && !open.getFirst().isObject;
        String values = fields.stream().map(Field::value).collect(Collectors.joining(" "));
        return standsInAList && !lexicon.mentions(values).isEmpty()
                ? List.of(values.strip())
                : fields.stream()
                        .map(field -> (field.value() + " " + field.key()).strip())
                        .toList();
    }

    private boolean passesAsValue(String line, boolean isIngredient) {
        if (line.isBlank()) {
            return true;
        }
        boolean passes = (isIngredient ? passesAsIngredient(line) : passesAsProse(line))
                && noted(line, !seams.completesAForbiddenFood(line));
        seams.add(line);
        return passes;
    }

    /** The caller's JSON has no place for "check this one yourself", so a line that would need it is refused. */
    private boolean passesAsIngredient(String line) {
        ingredients.add(line);
        return noted(line, guarding.ingredient(line).outcome() == Ruling.Outcome.SHOWN);
    }

    private boolean passesAsProse(String line) {
        boolean isStep = !ingredients.isEmpty() && open.stream().noneMatch(Level::holdsIngredients);
        return noted(line, (isStep ? guarding.step(line, "", ingredients) : guarding.advice(line)).mayShow());
    }

    private boolean noted(String line, boolean passes) {
        if (!passes) {
            refused = line;
        }
        return passes;
    }
}
