package dev.tadka.ingestion.read.recipe;

import dev.tadka.ingestion.read.text.PlainText;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** Reads the shapes that notes, descriptions and times take in a record. */
final class DetailValues {
    private static final Pattern UNIT_IN_NAME = Pattern.compile("(?i) ?(?:\\bin )?\\b(?:(min)(?:ute)?s?|hours)$");

    private DetailValues() {}

    static void description(JsonNode value, RecipeDraft draft) {
        paragraphs(value).forEach(draft::description);
    }

    static void notes(String key, JsonNode value, RecipeDraft draft) {
        // On a web page and in Mealie, comments that are objects are those of other people.
        if (key.startsWith("comment") && (value.isObject() || value.path(0).isObject())) {
            draft.leftOut("The field " + Source.quoted(key));
        } else {
            paragraphs(value).forEach(draft::note);
        }
    }

    static void namedNote(String key, JsonNode value, RecipeDraft draft) {
        List<String> parts = paragraphs(value).stream()
                .filter(part -> Lines.hasWords(part) && !Lines.isNoValue(part))
                .toList();
        if (!parts.isEmpty()) {
            draft.note(Field.inWords(key) + ": " + String.join("; ", parts));
        }
    }

    static void time(String key, JsonNode value, RecipeDraft draft) {
        if (value.isArray()) {
            value.forEach(each -> time(key, each, draft));
        } else if (value.has("name") && value.has("value")) {
            draft.time(FieldValues.text(value.path("name")), FieldValues.text(value.path("value")));
        } else if (value.isObject()) {
            value.forEachEntry((name, each) -> {
                if (!name.startsWith("@")) {
                    time(name, each, draft);
                }
            });
        } else {
            String text = Lines.asQuantity(FieldValues.text(value));
            Matcher unit = UNIT_IN_NAME.matcher(Field.inWords(key));
            if (unit.find() && !text.isEmpty() && !Lines.hasWords(text)) {
                text += unit.group(1) == null ? " h" : " min";
            }
            String name = unit.replaceFirst("").replace("Perform", "Cook");
            draft.time(name.isEmpty() ? "Time" : name, text);
        }
    }

    static void details(JsonNode value, RecipeDraft draft) {
        if (!value.isObject()) {
            paragraphs(value).forEach(draft::note);
        }
        value.forEachEntry((key, part) -> {
            switch (key) {
                case "description" -> description(part, draft);
                case "notes" -> notes(key, part, draft);
                case "times" -> time(key, part, draft);
                case "ingredientGroups" ->
                    part.forEach(group -> draft.details()
                            .ingredientHeading(
                                    heading(group), group.path("from").asInt(0)));
                case "stepGroups" ->
                    part.forEach(group -> draft.details()
                            .stepHeading(heading(group), group.path("from").asInt(0)));
                default -> namedNote(key, part, draft);
            }
        });
    }

    private static String heading(JsonNode group) {
        return PlainText.clean(FieldValues.text(group.path("heading")));
    }

    private static List<String> paragraphs(JsonNode value) {
        if (value.isArray()) {
            return value.valueStream()
                    .flatMap(item -> paragraphs(item).stream())
                    .toList();
        }
        if (!value.isObject()) {
            return unwrapped(FieldValues.text(value));
        }
        if (value.has("text") || value.has("name") || value.has("@value")) {
            String title = FieldValues.text(value.has("title") ? value.path("title") : value.path("name"));
            String text = FieldValues.text(value.has("text") ? value.path("text") : value.path("@value"));
            return List.of(title.isBlank() || text.isBlank() ? title + text : title + ": " + text);
        }
        // YAML reads "- Warning: boil it hard" as an object.
        return value.propertyStream()
                .filter(entry -> !entry.getKey().startsWith("@") && FieldValues.holdsAnything(entry.getValue()))
                .map(entry -> entry.getKey() + ": " + String.join("; ", paragraphs(entry.getValue())))
                .toList();
    }

    private static List<String> unwrapped(String text) {
        return text.length() > Source.MAX_RECIPE_CHARS ? List.of(text) : List.of(text.split("\\s*\\n(?!\\p{Ll})", -1));
    }
}
