package dev.tadka.ingestion.read.files;

import dev.tadka.ingestion.read.recipe.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** Takes each file that is left when folders are walked and archives unpacked. */
public interface FileHandler {
    /** A file that can be read from its start to its end. */
    void read(InputStream bytes, Source source) throws IOException;

    /** A PDF, an office document or an e-book. */
    void readDocument(Path file, Source source) throws IOException;

    void readParquet(Path file, Source source) throws IOException;
}
