package dev.tadka.ingestion.read.recipe;

import dev.tadka.ingestion.read.Article;
import dev.tadka.ingestion.read.Format;
import dev.tadka.ingestion.read.text.PlainText;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** A question and its answer, as one record gives them. It becomes a background article. */
public final class NoteDraft {

    private static final int MAX_QUESTION_CHARS = 500;
    private static final int MAX_WORDINGS = 100;
    private static final Pattern BETWEEN_WORDINGS = Pattern.compile("[\\n|;]|(?<=\\?)[ ,]");

    private final List<String> questions;
    private final List<String> wordings;
    private final String answer;
    /** Holds the record's tags and credits, which are read as a recipe's are. */
    private final RecipeDraft rest;

    /** @param around an object whose credits hold where the record has none */
    public NoteDraft(JsonNode record, JsonNode around, NamedFieldRecords records) {
        questions = lines(texts(record, NoteField.QUESTION)).toList();
        wordings = Stream.concat(questions.stream(), lines(texts(record, NoteField.ALSO_ASKED)))
                .distinct()
                .toList();
        answer = lines(texts(record, NoteField.ANSWER)).collect(Collectors.joining(" "));
        ObjectNode others = JsonNodeFactory.instance.objectNode();
        record.forEachEntry((key, value) -> {
            if (NoteField.named(key).isEmpty()) {
                others.set(key, value);
            }
        });
        rest = records.tagsAndCredits(others);
        records.addCredits(around, rest);
    }

    /** Whether a record has a question or an answer. A bare "q" or "a" may be anything, so those count only together. */
    public static boolean isOne(JsonNode record) {
        List<String> keys = record.propertyNames().stream()
                .filter(key -> NoteField.named(key).isPresent())
                .toList();
        return keys.size() > 1 || keys.stream().anyMatch(key -> key.length() > 1);
    }

    /** Hands the note on as an article, or as a rejection that says what it lacks. */
    public void handTo(Source source, String place, Format format) {
        Optional<String> fault = fault();
        if (fault.isPresent()) {
            source.reject(
                    place, (questions.isEmpty() ? "The note" : Source.quoted(questions.getFirst())) + fault.get());
        } else {
            source.article(new Article(
                    questions.getFirst(), answer, rest.tags(), rest.origin(source.file(), place, format), wordings));
            source.leftOut(place, rest.leftOut());
        }
    }

    private Optional<String> fault() {
        if (questions.isEmpty() || answer.isEmpty()) {
            return Optional.of(questions.isEmpty() ? " has no question" : " has no answer");
        }
        if (wordings.size() > MAX_WORDINGS || wordings.stream().anyMatch(text -> text.length() > MAX_QUESTION_CHARS)) {
            return Optional.of(" has more than " + MAX_WORDINGS + " wordings, or one of more than " + MAX_QUESTION_CHARS
                    + " characters");
        }
        return Optional.of(" has an answer of more than " + Source.MAX_RECIPE_CHARS + " characters")
                .filter(_ -> answer.length() > Source.MAX_RECIPE_CHARS);
    }

    private static Stream<String> texts(JsonNode record, NoteField field) {
        return record.propertyStream()
                .filter(member -> NoteField.named(member.getKey()).equals(Optional.of(field)))
                .flatMap(member -> textsOfValue(member.getValue(), field));
    }

    private static Stream<String> textsOfValue(JsonNode value, NoteField field) {
        if (value.isArray()) {
            return value.valueStream().flatMap(item -> textsOfValue(item, field));
        }
        String text = value.isBoolean() ? (value.booleanValue() ? "Yes" : "No") : FieldValues.text(value);
        return field == NoteField.ALSO_ASKED ? BETWEEN_WORDINGS.splitAsStream(text) : Stream.of(text);
    }

    private static Stream<String> lines(Stream<String> texts) {
        return texts.map(PlainText::clean).filter(text -> !text.isEmpty());
    }
}
