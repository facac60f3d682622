package dev.tadka.ingestion.read.recipe;

import dev.tadka.ingestion.read.text.Markup;
import dev.tadka.ingestion.read.text.PlainText;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Reads the many shapes that a field's value takes: a string, a list, a list of objects, groups of those. */
final class FieldValues {

    private static final List<String> NAME_KEYS = List.of("@value", "name", "text", "title", "url", "@id", "en");
    private static final List<String> WHOLE_LINE_KEYS = List.of(
            "originalText", "original_text", "original", "raw", "raw_text", "display", "text", "line", "@value");
    private static final List<String> FOOD_KEYS =
            List.of("food", "ingredient", "item", "name", "product", "referenced_recipe", "referencedRecipe");
    private static final List<String> AMOUNT_KEYS = List.of("quantity", "amount", "qty", "value", "measure");
    private static final List<String> UNIT_KEYS = List.of("unit", "units", "unitText");
    private static final List<String> NOTE_KEYS = List.of("note", "notes", "preparation", "comment", "description");
    private static final List<String> GROUP_KEYS =
            List.of("itemListElement", "ingredients", "steps", "instructions", "directions", "items");
    private static final List<String> STEP_KEYS =
            List.of("text", "step", "instruction", "direction", "description", "content", "item", "@value", "name");

    private static final List<String> STEP_GROUP_KEYS =
            List.of("itemListElement", "steps", "instructions", "directions", "items", "item");
    private static final List<String> HEADING_KEYS = List.of("name", "title", "heading", "group", "section", "purpose");
    private static final List<String> STEP_NOTE_KEYS = List.of("note", "notes", "tip", "tips", "warning", "summary");

    private FieldValues() {}

    static boolean holdsAnything(JsonNode value) {
        return value.isContainer()
                ? !value.isEmpty()
                : value.isNumber() || (value.isString() && !value.stringValue().isBlank());
    }

    /** A value as text: of an object its name, and of a list the first that has one. */
    static String text(JsonNode value) {
        if (value.isString()) {
            return Markup.strip(value.stringValue());
        }
        if (value.isNumber()) {
            return number(value.doubleValue());
        }
        if (value.isArray()) {
            return value.valueStream()
                    .map(FieldValues::text)
                    .filter(text -> !text.isBlank())
                    .findFirst()
                    .orElse("");
        }
        return value.isObject() ? first(value, NAME_KEYS) : "";
    }

    static void ingredients(JsonNode value, RecipeDraft draft) {
        if (value.isString()) {
            ListCells.ingredients(value.stringValue()).forEach(draft::ingredient);
        } else if (TableScraps.areIn(value)) {
            TableScraps.lines(value).forEach(draft::ingredient);
        } else if (isOneText(value)) {
            text(value).lines().forEach(draft::ingredient);
        } else {
            ingredientItem(value, draft);
        }
    }

    /** Tandoor lists each ingredient under the step that uses it. */
    static void ingredientsOfSteps(JsonNode steps, RecipeDraft draft) {
        for (JsonNode step : steps) {
            if (!step.path("ingredients").isEmpty()) {
                draft.ingredient(Lines.heading(text(step.path("name"))));
                ingredientItem(step.path("ingredients"), draft);
            }
        }
    }

    static void steps(JsonNode value, RecipeDraft draft) {
        if (value.isString()) {
            ListCells.steps(value.stringValue()).forEach(draft::step);
        } else if (isOneText(value)) {
            ListCells.markedSteps(text(value)).forEach(draft::step);
        } else if (value.size() == 1
                && value.path(0).has("text")
                && group(value.path(0), STEP_GROUP_KEYS).isEmpty()) {
            besideStep(value.path(0), draft);
            ListCells.markedSteps(first(value.path(0), STEP_KEYS)).forEach(draft::step);
        } else {
            stepItem(value, draft);
        }
    }

    /** Many sites put a whole list into the one string of a list. */
    private static boolean isOneText(JsonNode value) {
        return value.size() == 1 && value.path(0).isString();
    }

    static void tags(JsonNode value, RecipeDraft draft) {
        if (value.isArray()) {
            value.forEach(tag -> tags(tag, draft));
        } else {
            String text = text(value);
            // schema.org names a diet by an address that ends in "VeganDiet".
            ListCells.tags(text.contains("schema.org/") ? text.substring(text.lastIndexOf('/') + 1) : text)
                    .forEach(draft::tag);
        }
    }

    private static void ingredientItem(JsonNode item, RecipeDraft draft) {
        if (item.isString()) {
            draft.ingredient(text(item));
        } else if (item.isArray()) {
            item.forEach(inner -> ingredientItem(inner, draft));
        } else if (item.path("is_header").asBoolean(false)) {
            draft.ingredient(Lines.heading(first(item, NOTE_KEYS)));
        } else if (item.isObject()) {
            JsonNode group = group(item, GROUP_KEYS);
            String line = group.isEmpty() ? ingredientLine(item) : "";
            if (!group.isEmpty()) {
                draft.ingredient(Lines.heading(first(item, HEADING_KEYS)));
                ingredientItem(group, draft);
            } else if (!line.isBlank()) {
                // Mealie puts a group's heading on its first line.
                draft.ingredient(Lines.heading(text(item.path("title"))));
                draft.ingredient(line);
                String note = first(item, NOTE_KEYS);
                if (!line.contains(note)) {
                    draft.note(line.strip() + ": " + note);
                }
            } else if (!item.has("food") && !item.has("note")) {
                item.properties().forEach(entry -> namedIngredient(entry.getKey(), entry.getValue(), draft));
            }
        }
    }

    /** {@code "Dough": [...]} is a group, and {@code "flour": "2 cups"} an ingredient. */
    private static void namedIngredient(String name, JsonNode value, RecipeDraft draft) {
        if (value.isArray()) {
            draft.ingredient(Lines.heading(name));
            ingredientItem(value, draft);
        } else if (value.isObject()
                && AMOUNT_KEYS.stream().noneMatch(value::has)
                && !value.isEmpty()
                && Stream.concat(UNIT_KEYS.stream(), NOTE_KEYS.stream()).noneMatch(value::has)) {
            draft.ingredient(Lines.hasWords(name) ? Lines.heading(name) : "");
            ingredientItem(value, draft);
        } else if (value.isObject()) {
            draft.ingredient(first(value, AMOUNT_KEYS) + " " + first(value, UNIT_KEYS) + " " + name);
            String note = first(value, NOTE_KEYS);
            draft.note(note.isBlank() ? "" : name + ": " + note);
        } else if (!name.startsWith("@")) {
            String text = text(value);
            boolean amount = text.isBlank() || (Lines.startsWithAmount(text) && PlainText.words(text) <= 2);
            draft.ingredient(!Lines.hasWords(name) ? text : amount ? text + " " + name : name + ": " + text);
        }
    }

    private static String ingredientLine(JsonNode item) {
        // Tandoor keeps the line as it was imported, also after the cook has changed it.
        String whole = item.has("no_amount") && item.hasNonNull("food") ? "" : first(item, WHOLE_LINE_KEYS);
        if (!whole.isBlank()) {
            return whole;
        }
        String food = first(item, FOOD_KEYS);
        String note = first(item, NOTE_KEYS);
        boolean measured = !item.path("no_amount").asBoolean(false);
        String unit = measured ? first(item, UNIT_KEYS) : "";
        String amount = measured ? Lines.asQuantity(first(item, AMOUNT_KEYS)) : "";
        if (food.isBlank() && (note.isBlank() || (unit.isBlank() && amount.equals("1")))) {
            // Mealie keeps a line that it has not parsed in the note, beside a quantity of 1 that means nothing.
            return note;
        }
        String separator = food.isBlank() || note.isBlank() ? "" : ", ";
        return amount + " " + unit + " " + food + separator + note;
    }

    private static void stepItem(JsonNode item, RecipeDraft draft) {
        if (item.isString()) {
            draft.step(text(item));
        } else if (item.isArray()) {
            item.forEach(inner -> stepItem(inner, draft));
        } else if (item.isObject()) {
            JsonNode group = item.has("text") ? item.path("itemListElement") : group(item, STEP_GROUP_KEYS);
            String text = first(item, STEP_KEYS);
            if (!group.isEmpty() && first(item, HEADING_KEYS).matches("(?i)(?:recipe )?(?:notes?|tips?):?")) {
                DetailValues.notes("notes", group, draft);
            } else if (!group.isEmpty()) {
                draft.step(Lines.heading(first(item, HEADING_KEYS)));
                draft.note(first(item, List.of("text", "description")));
                stepItem(group, draft);
            } else if (!text.isBlank()) {
                besideStep(item, draft);
                // A step of Tandoor's is a text in Markdown, often the whole method.
                (item.has("ingredients") && item.has("instruction") ? ListCells.markedSteps(text) : List.of(text))
                        .forEach(draft::step);
            } else if (!item.has("@type") && !item.has("text")) {
                // YAML reads "- To serve: pour it over" as an object.
                item.properties().forEach(entry -> namedStep(entry.getKey(), entry.getValue(), draft));
            }
        }
    }

    /** Many sites name a step by its own first words, which is no heading. */
    private static void besideStep(JsonNode step, RecipeDraft draft) {
        if (step.size() == 1 || (step.size() == 2 && step.has("@type"))) {
            return;
        }
        String name = PlainText.clean(first(step, HEADING_KEYS)).replaceFirst("[.… ]{1,4}$", "");
        if (!PlainText.clean(first(step, STEP_KEYS)).contains(name)) {
            draft.step(Lines.heading(name));
        }
        STEP_NOTE_KEYS.forEach(key -> DetailValues.notes(key, step.path(key), draft));
    }

    private static void namedStep(String name, JsonNode value, RecipeDraft draft) {
        if (value.isString() && Lines.hasWords(name)) {
            draft.step(name + ": " + text(value));
        } else {
            draft.step(value.isContainer() ? Lines.heading(name) : "");
            stepItem(value, draft);
        }
    }

    private static JsonNode group(JsonNode item, List<String> keys) {
        for (String key : keys) {
            if (item.path(key).isContainer()) {
                return item.path(key);
            }
        }
        return MissingNode.getInstance();
    }

    private static String first(JsonNode object, List<String> keys) {
        for (String key : keys) {
            JsonNode value = object.path(key);
            // In a step, a number under "step" only counts the steps.
            String text = value.isNumber() && key.equals("step") ? "" : text(value);
            if (!text.isBlank()) {
                return text;
            }
        }
        return "";
    }

    private static String number(double value) {
        if (!Double.isFinite(value) || Math.abs(value) > 1e15) {
            return "";
        }
        return BigDecimal.valueOf(value)
                .setScale(3, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
