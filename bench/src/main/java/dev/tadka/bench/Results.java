package dev.tadka.bench;

import dev.tadka.system.TextTable;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What one benchmark found. The same records become the tables for people and the JSON for scripts. */
public final class Results {
    private static final JsonMapper JSON = JsonMapper.shared();
    private static final MathContext SIGNIFICANT_DIGITS = new MathContext(4);

    private final Map<String, List<? extends Record>> tables = new LinkedHashMap<>();
    private final List<BenchmarkTarget> targets = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    /** Adds a table whose columns are the components of its rows. The camelCase name is its field in the JSON. */
    public Results table(String name, List<? extends Record> rows) {
        tables.put(name, List.copyOf(rows));
        return this;
    }

    public Results target(BenchmarkTarget target) {
        targets.add(target);
        return this;
    }

    /** Adds a sentence that a reader needs, such as what was not measured and why. */
    public Results note(String note) {
        notes.add(note);
        return this;
    }

    boolean allMet() {
        return targets.stream().allMatch(BenchmarkTarget::met);
    }

    String toJson(String benchmark) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("benchmark", benchmark);
        fields.put("machine", Machine.current());
        fields.putAll(tables);
        fields.put("targets", targets);
        fields.put("notes", notes);
        return JSON.writerWithDefaultPrettyPrinter().writeValueAsString(fields);
    }

    String toText() {
        Map<String, List<? extends Record>> shown = new LinkedHashMap<>();
        shown.put("machine", List.of(Machine.current()));
        shown.putAll(tables);
        shown.put("targets", targets);
        StringJoiner text = new StringJoiner("\n\n");
        shown.forEach((name, rows) -> {
            if (!rows.isEmpty()) {
                text.add(heading(name) + "\n" + laidOut(JSON.valueToTree(rows)));
            }
        });
        notes.forEach(text::add);
        return text.toString();
    }

    /** A column for each field, with numbers to the right. */
    private static String laidOut(JsonNode rows) {
        List<String> fields = List.copyOf(rows.path(0).propertyNames());
        TextTable table = new TextTable(fields.stream().map(Results::heading).toArray(String[]::new));
        for (int column = 0; column < fields.size(); column++) {
            if (rows.path(0).path(fields.get(column)).isNumber()) {
                table.alignRight(column);
            }
        }
        for (JsonNode row : rows) {
            table.row(fields.stream().map(field -> cell(row.path(field))).toArray(String[]::new));
        }
        return table.toString().indent(2).stripTrailing();
    }

    private static String heading(String camelCase) {
        return camelCase.replaceAll("(?<=[a-z])(?=[A-Z])", " ").toLowerCase(Locale.ROOT);
    }

    private static String cell(JsonNode value) {
        if (value.isBoolean()) {
            return value.asBoolean() ? "yes" : "NO";
        }
        if (value.isIntegralNumber()) {
            return String.format(Locale.ROOT, "%,d", value.asLong());
        }
        if (value.isNumber() && Double.isFinite(value.asDouble())) {
            return new BigDecimal(value.asDouble(), SIGNIFICANT_DIGITS)
                    .stripTrailingZeros()
                    .toPlainString();
        }
        if (value.isNull() || value.isMissingNode()) {
            return "-";
        }
        return value.isString() ? value.asString() : value.toString();
    }
}
