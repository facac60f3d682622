package dev.tadka.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import tools.jackson.databind.JsonNode;

/** Lays JSON objects out for a terminal: a column for each field, with numbers to the right. */
final class Table {
    private static final MathContext SIGNIFICANT_DIGITS = new MathContext(4);

    private Table() {}

    static String of(JsonNode rows) {
        List<StringJoiner> lines = new ArrayList<>();
        for (int line = 0; line <= rows.size(); line++) {
            lines.add(new StringJoiner("  ", "  ", ""));
        }
        for (String field : rows.path(0).propertyNames()) {
            List<String> cells = new ArrayList<>();
            cells.add(heading(field));
            rows.forEach(row -> cells.add(cell(row.path(field))));
            int width = cells.stream().mapToInt(String::length).max().orElseThrow();
            boolean right = rows.path(0).path(field).isNumber();
            for (int line = 0; line < cells.size(); line++) {
                String padding = " ".repeat(width - cells.get(line).length());
                lines.get(line).add(right ? padding + cells.get(line) : cells.get(line) + padding);
            }
        }
        return String.join(
                "\n",
                lines.stream().map(line -> line.toString().stripTrailing()).toList());
    }

    static String heading(String camelCase) {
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
