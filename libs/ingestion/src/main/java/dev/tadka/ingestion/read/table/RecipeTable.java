package dev.tadka.ingestion.read.table;

import dev.tadka.ingestion.read.json.Trees;
import dev.tadka.ingestion.read.recipe.Field;
import dev.tadka.ingestion.read.recipe.NamedFieldRecords;
import dev.tadka.ingestion.read.recipe.Source;
import dev.tadka.ingestion.read.text.Unreadable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Reads one table, with a recipe in each row or an ingredient in each row. */
final class RecipeTable implements Table {

    private final Trees trees;
    private final Header header;
    private final Source source;
    private final NamedFieldRecords records = new NamedFieldRecords();
    private final List<String> keys;
    private final BitSet details = new BitSet();
    private final int title;
    private final int ingredients;
    private final int amount;
    private final int unit;
    private final int steps;
    private final boolean rowForEachIngredient;
    private final List<Rows.Row> recipe = new ArrayList<>();

    RecipeTable(Trees trees, Header header, Source source) {
        this.trees = trees;
        this.header = header;
        this.source = source;
        this.keys = IntStream.range(0, header.columns().size())
                .mapToObj(header::key)
                .toList();
        Set<Field> gathered = Set.of(Field.NOTES, Field.NAMED_NOTES, Field.DESCRIPTION, Field.TIME);
        for (int column = 0; column < keys.size(); column++) {
            details.set(
                    column,
                    header.name(column)
                            .filter(name -> gathered.contains(name.field()))
                            .isPresent());
        }
        this.title = header.column(Field.TITLE);
        this.ingredients = header.column(Field.INGREDIENTS);
        this.amount = header.column(Field.AMOUNT);
        this.unit = header.column(Field.UNIT);
        this.steps = header.column(Field.STEPS);
        this.rowForEachIngredient = keys.get(ingredients).matches("(?i)ingredient(?:.?name)?")
                && header.name(ingredients).filter(name -> name.number() == 0).isPresent();
    }

    @Override
    public void add(Rows.Row row) {
        String fault = header.fault(row);
        if (fault != null) {
            finish();
            source.reject(row.place(), fault);
        } else if (header.holdsData(row)) {
            if (!continuesRecipe(row)) {
                finish();
            }
            recipe.add(row);
        }
    }

    private boolean continuesRecipe(Rows.Row row) {
        return rowForEachIngredient
                && !recipe.isEmpty()
                && recipe.size() <= Source.MAX_LINES
                && (cell(row, title).isBlank() || cell(row, title).equals(cell(recipe.getFirst(), title)));
    }

    @Override
    public void finish() {
        if (recipe.isEmpty()) {
            return;
        }
        Rows.Row first = recipe.getFirst();
        ObjectNode record = JsonNodeFactory.instance.objectNode();
        for (int column = 0; column < keys.size(); column++) {
            if (!cell(first, column).isBlank()) {
                put(record, column, cell(first, column));
            }
        }
        if (recipe.size() > 1 || (rowForEachIngredient && amount >= 0)) {
            gatherRows(record);
        }
        source.accept(records.draft(record), first.place(), header.format());
        recipe.clear();
    }

    private void put(ObjectNode record, int column, String cell) {
        String key = keys.get(column);
        if (record.has(key)) {
            // Several columns with one name, such as "Ingredient", are one list.
            JsonNode earlier = record.path(key);
            record.putArray(key).add(earlier).add(cell);
        } else {
            record.set(key, value(cell));
        }
    }

    private JsonNode value(String cell) {
        if (cell.startsWith("[") && cell.endsWith("]")) {
            try {
                return trees.json(cell.replace("\\xa0", " "));
            } catch (Unreadable notJson) {
                return JsonNodeFactory.instance.stringNode(cell);
            }
        }
        return JsonNodeFactory.instance.stringNode(cell);
    }

    private void gatherRows(ObjectNode record) {
        IntStream.of(amount, unit).filter(column -> column >= 0).forEach(column -> record.remove(keys.get(column)));
        ArrayNode lines = record.putArray(keys.get(ingredients));
        recipe.forEach(row -> lines.add(cell(row, amount) + " " + cell(row, unit) + " " + cell(row, ingredients)));
        List<String> method = recipe.stream()
                .map(row -> cell(row, steps))
                .filter(step -> !step.isBlank())
                .distinct()
                .toList();
        for (int column = 0; column < keys.size(); column++) {
            gatherDetails(record, column);
        }
        if (method.size() > 1) {
            method.forEach(record.putArray(keys.get(steps))::add);
        } else if (method.size() == 1) {
            record.put(keys.get(steps), method.getFirst());
        }
    }

    /** A note may stand in any of a recipe's rows. */
    private void gatherDetails(ObjectNode record, int column) {
        if (details.get(column)) {
            ArrayNode values = record.putArray(keys.get(column));
            recipe.stream()
                    .map(row -> cell(row, column))
                    .filter(cell -> !cell.isBlank())
                    .distinct()
                    .forEach(values::add);
        }
    }

    private static String cell(Rows.Row row, int column) {
        return column >= 0 && column < row.cells().size() ? row.cells().get(column) : "";
    }
}
