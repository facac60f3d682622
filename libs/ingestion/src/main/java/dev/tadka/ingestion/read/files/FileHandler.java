package dev.tadka.ingestion.read.files;

import dev.tadka.ingestion.read.recipe.Source;
import java.io.IOException;
import java.io.InputStream;

/** Takes each plain file that is left when folders are walked and archives unpacked. */
@FunctionalInterface
public interface FileHandler {

    /**
     * Reads one file.
     *
     * @param head the first bytes, which {@code bytes} still holds too
     */
    void read(byte[] head, InputStream bytes, Source source) throws IOException;
}
