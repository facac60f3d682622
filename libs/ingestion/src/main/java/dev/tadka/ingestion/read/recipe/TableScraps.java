package dev.tadka.ingestion.read.recipe;

import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;

/**
 * Scrapers copy a wiki table into a list one cell at a time, without its row marks or its empty cells. The rows can be
 * found again, as each opens with a name and goes on with amounts.
 */
final class TableScraps {

    private TableScraps() {}

    static boolean areIn(JsonNode list) {
        return list.isArray()
                && list.valueStream()
                        .anyMatch(item -> item.isString() && item.stringValue().startsWith("{|"));
    }

    static List<String> lines(JsonNode list) {
        List<List<String>> rows = new ArrayList<>();
        for (JsonNode item : list) {
            String scrap = FieldValues.text(item).strip();
            String cell = scrap.replaceFirst("^\\|(?:[^|]*=[^|]*\\|)?", "").strip();
            if (cell.isEmpty() || cell.endsWith("%") || scrap.matches("(?s)\\{\\|.*|!.*|\\|[-+}].*|\\| *colspan.*")) {
                continue;
            }
            boolean amount = scrap.startsWith("|")
                    && (Lines.startsWithAmount(cell) || cell.matches("(?i)(?:to taste|as needed).*"));
            if (!amount || rows.isEmpty()) {
                rows.add(new ArrayList<>());
            }
            rows.getLast().add(cell);
        }
        return rows.stream()
                .filter(row -> !row.getFirst().equalsIgnoreCase("total"))
                .map(row -> row.size() == 1 ? row.getFirst() : row.get(1) + " " + row.getFirst())
                .toList();
    }
}
