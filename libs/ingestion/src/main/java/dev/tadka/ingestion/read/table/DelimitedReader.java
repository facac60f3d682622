package dev.tadka.ingestion.read.table;

import dev.tadka.ingestion.read.json.Trees;
import dev.tadka.ingestion.read.recipe.Source;
import java.io.IOException;
import java.io.Reader;

/** Reads a table that was saved as text. */
public final class DelimitedReader {
    private DelimitedReader() {}

    public static void read(Reader text, Header header, Trees trees, Source source) throws IOException {
        Table table = Table.below(header, trees, source);
        Rows rows = new Rows(text, header, source);
        for (Rows.Row row = rows.next(); row != null; row = rows.next()) {
            table.add(row);
        }
        table.finish();
    }
}
