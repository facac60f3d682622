package dev.tadka.gen.imports;

import dev.tadka.text.Encodings;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The lines of a text file, however an editor or a shell saved it. */
final class TextLines implements AutoCloseable {

    private final Reader text;
    private final int longest;

    /** @param longest a longer line is cut just past this length, so that no file can fill the heap */
    TextLines(Path file, int longest) throws IOException {
        this.text = new BufferedReader(Encodings.open(Files.newInputStream(file)));
        this.longest = longest;
    }

    /** Null at the end. */
    @Nullable
    String next() throws IOException {
        var line = new StringBuilder();
        int next = text.read();
        if (next < 0) {
            return null;
        }
        for (; next >= 0 && next != '\n'; next = text.read()) {
            // Files that were joined have a byte-order mark wherever one of them began.
            if (line.length() <= longest && !(next == '\uFEFF' && line.isEmpty())) {
                line.append((char) next);
            }
        }
        return line.toString();
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
