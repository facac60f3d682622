package dev.tadka.ingestion.read.outline;

import dev.tadka.ingestion.read.recipe.Lines;
import dev.tadka.ingestion.read.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Turns the rows of a table into ingredient lines: "Flour | 4 cups | 550 g | 100%" is "4 cups (550 g) Flour". */
public final class IngredientTable {

    private static final Pattern NAME = Pattern.compile("(?i)(?:ingredient|item|food|name|component).*");
    private static final Pattern AMOUNT = Pattern.compile(
            "(?i)(?:count|volume|weight|mass|amount|quantit|qty|measure|metric|imperial|us\\b|grams?|ounces).*");
    private static final Pattern NOTE = Pattern.compile("(?i)(?:note|prep|comment|remark).*");
    private static final Pattern UNIT = Pattern.compile("(?i)units?");

    private IngredientTable() {}

    public static Block.Items items(List<List<String>> rows) {
        List<String> header = rows.isEmpty() ? List.of() : rows.getFirst();
        int name = IntStream.range(0, header.size())
                .filter(column -> NAME.matcher(header.get(column)).matches())
                .findFirst()
                .orElse(-1);
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows.subList(name < 0 ? 0 : 1, rows.size())) {
            // A cell that spans the table heads a group.
            boolean heading = row.size() == 1 && header.size() > 1;
            if (heading) {
                lines.add(Lines.heading(row.getFirst()));
            } else if (row.stream().noneMatch(cell -> cell.matches("(?i)(?:sub)?totals?:?(?: .*)?"))) {
                lines.add(PlainText.clean(
                        name < 0 || name >= row.size() ? String.join(" ", row) : line(header, row, name)));
            }
        }
        return new Block.Items(lines, false);
    }

    private static String line(List<String> header, List<String> row, int name) {
        List<String> amounts = cells(header, row, AMOUNT);
        String first = amounts.isEmpty() ? "" : amounts.getFirst();
        String others = amounts.size() < 2 ? "" : "(" + String.join(" / ", amounts.subList(1, amounts.size())) + ")";
        String notes =
                cells(header, row, NOTE).stream().map(note -> ", " + note).collect(Collectors.joining());
        return String.join(" ", first, String.join(" ", cells(header, row, UNIT)), others, row.get(name) + notes);
    }

    private static List<String> cells(List<String> header, List<String> row, Pattern kind) {
        return IntStream.range(0, Math.min(header.size(), row.size()))
                .filter(column -> kind.matcher(header.get(column)).matches())
                .mapToObj(row::get)
                .filter(cell -> !cell.matches("[\\s\\p{Pd}?]*|(?i)n/a"))
                .toList();
    }
}
