package dev.tadka.ingestion.read.table;

import dev.tadka.ingestion.read.json.Trees;
import dev.tadka.ingestion.read.markdown.MarkdownReader;
import dev.tadka.ingestion.read.recipe.Source;
import dev.tadka.ingestion.read.text.Unreadable;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One sheet of a workbook: a table if one of its first rows is a header, and otherwise a recipe typed into cells. */
public final class Sheet {
    private final Trees trees;
    private final MarkdownReader documents;
    private final Source source;
    private final StringBuilder text = new StringBuilder();
    private @Nullable Table table;
    private int records;
    private int filledRows;

    public Sheet(Trees trees, MarkdownReader documents, Source source) {
        this.trees = trees;
        this.documents = documents;
        this.source = source;
    }

    public void add(List<String> cells) {
        if (table != null) {
            // Tika passes over some empty rows, so a row's own number is not known.
            records += cells.stream().allMatch(String::isBlank) ? 0 : 1;
            table.add(new Rows.Row("record " + records, cells, null));
            return;
        }
        String line = cells.stream().filter(cell -> !cell.isBlank()).collect(Collectors.joining(" "));
        filledRows += line.isEmpty() ? 0 : 1;
        var header = new Header(',', filledRows, cells);
        if (filledRows <= Header.MAX_LINES_ABOVE && header.namesRecords()) {
            table = Table.below(header, trees, source);
        } else if (text.length() <= source.limits().maxDocumentBytes()) {
            text.append(line).append('\n');
        }
    }

    public void finish() throws Unreadable {
        int limit = source.limits().maxDocumentBytes();
        if (table != null) {
            table.finish();
        } else if (text.length() > limit) {
            throw Unreadable.tooLarge(limit);
        } else if (filledRows > 0) {
            documents.read(text.toString(), source);
        }
    }
}
