package dev.tadka.ingestion.read.table;

import dev.tadka.ingestion.read.Format;
import dev.tadka.ingestion.read.recipe.Field;
import dev.tadka.ingestion.read.recipe.NoteField;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The row that names a table's columns, wherever it is under titles and export details.
 *
 * @param line how many lines stand above it
 */
public record Header(char delimiter, int line, List<String> columns) {

    private static final List<Character> DELIMITERS = List.of(',', ';', '\t', '|');
    static final int MAX_LINES_ABOVE = 50;

    /** The first row of the text that names a title and ingredients, or a question and an answer. */
    public static Optional<Header> find(String head) {
        List<String> lines = head.lines().limit(MAX_LINES_ABOVE).toList();
        for (int line = 0; line < lines.size(); line++) {
            for (char delimiter : DELIMITERS) {
                String text = lines.get(line);
                // These open a Markdown table and a wiki's table, template or list.
                if (text.indexOf(delimiter) >= 0 && "|{*".indexOf(text.charAt(0)) < 0) {
                    Header header = new Header(delimiter, line, Rows.cellsOfLine(text, delimiter));
                    if (header.namesRecords()) {
                        return Optional.of(header);
                    }
                }
            }
        }
        return Optional.empty();
    }

    public Format format() {
        return delimiter == '\t' ? Format.TSV : Format.CSV;
    }

    boolean namesRecords() {
        return isOfRecipes() || isOfNotes();
    }

    boolean isOfRecipes() {
        return column(Field.TITLE) >= 0 && column(Field.INGREDIENTS) >= 0;
    }

    private boolean isOfNotes() {
        return NoteField.QUESTION.isAmong(columns.stream()) && NoteField.ANSWER.isAmong(columns.stream());
    }

    /** Why a row below this header cannot be read, or null. */
    @Nullable
    String fault(Rows.Row row) {
        boolean spills = row.cells().stream().skip(columns.size()).anyMatch(cell -> !cell.isBlank());
        return row.fault() == null && spills
                ? "The row has " + row.cells().size() + " cells and the header " + columns.size()
                        + "; a cell that holds the separator needs quotes around it"
                : row.fault();
    }

    /** Whether a row is neither empty nor this header again. */
    boolean holdsData(Rows.Row row) {
        return !row.cells().stream().allMatch(String::isBlank) && !row.cells().equals(columns);
    }

    /** The index of the column with the most telling name for this field, or -1. */
    int column(Field field) {
        int best = -1;
        int bestRank = Integer.MAX_VALUE;
        for (int i = 0; i < columns.size(); i++) {
            int rank = name(i).filter(name -> name.field() == field)
                    .map(Field.Name::rank)
                    .orElse(Integer.MAX_VALUE);
            if (rank < bestRank) {
                best = i;
                bestRank = rank;
            }
        }
        return best;
    }

    /** A column's name as a key: "List of ingredients" and "Cooking steps" count as the field that they mention. */
    String key(int column) {
        String text = columns.get(column);
        if (Field.named(text).filter(name -> name.field() != Field.NAMED_NOTES).isPresent()) {
            return text;
        }
        List<String> words = List.of(text.toLowerCase(Locale.ROOT).split("[^\\p{L}#]+"));
        if (text.strip().matches("(?i)food|(?:menu )?item(?: name)?|gericht|plat|plato|piatto")
                && columns.stream().noneMatch(other -> sameField(other, "title"))) {
            return "title";
        }
        boolean counts = words.stream().anyMatch(word -> word.matches("n|num|number|no|count|total|#|id|time"));
        return words.stream()
                .filter(word -> word.matches("title|ingredients|instructions|directions|steps|method"))
                .filter(word -> !counts && words.size() <= 4)
                .filter(word -> columns.stream().noneMatch(other -> sameField(other, word)))
                .findFirst()
                .orElse(text);
    }

    Optional<Field.Name> name(int column) {
        return Field.named(key(column));
    }

    private static boolean sameField(String one, String other) {
        return Field.named(one).map(Field.Name::field).equals(Field.named(other).map(Field.Name::field));
    }
}
