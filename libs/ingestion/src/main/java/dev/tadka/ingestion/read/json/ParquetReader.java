package dev.tadka.ingestion.read.json;

import dev.tadka.ingestion.read.Format;
import dev.tadka.ingestion.read.recipe.Source;
import dev.tadka.ingestion.read.text.Unreadable;
import dev.tadka.parquet.ParquetRows;
import java.io.IOException;
import java.nio.file.Path;

/** Reads each row of a Parquet file as a JSON record. */
public final class ParquetReader {
    private ParquetReader() {}

    public static void read(Path file, Source source) throws IOException {
        var finder = new RecipeFinder();
        try {
            ParquetRows.read(file, (record, number) -> finder.handTo(record, source, "row " + number, Format.PARQUET));
        } catch (ParquetRows.Damaged e) {
            throw new Unreadable("The file cannot be read as Parquet: " + e.getMessage(), e);
        }
    }
}
