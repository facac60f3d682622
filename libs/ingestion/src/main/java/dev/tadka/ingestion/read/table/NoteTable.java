package dev.tadka.ingestion.read.table;

import dev.tadka.ingestion.read.recipe.NamedFieldRecords;
import dev.tadka.ingestion.read.recipe.NoteDraft;
import dev.tadka.ingestion.read.recipe.Source;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads a table with a question and its answer in each row. */
final class NoteTable implements Table {

    private final Header header;
    private final Source source;
    private final NamedFieldRecords records = new NamedFieldRecords();

    NoteTable(Header header, Source source) {
        this.header = header;
        this.source = source;
    }

    @Override
    public void add(Rows.Row row) {
        String fault = header.fault(row);
        if (fault != null) {
            source.reject(row.place(), fault);
        } else if (header.holdsData(row)) {
            new NoteDraft(record(row), MissingNode.getInstance(), records).handTo(source, row.place(), header.format());
        }
    }

    @Override
    public void finish() {}

    /** Several columns with one name are one list. */
    private ObjectNode record(Rows.Row row) {
        ObjectNode record = JsonNodeFactory.instance.objectNode();
        for (int column = 0;
                column < Math.min(header.columns().size(), row.cells().size());
                column++) {
            if (!row.cells().get(column).isBlank()) {
                record.withArrayProperty(header.columns().get(column))
                        .add(row.cells().get(column));
            }
        }
        return record;
    }
}
