package dev.tadka.gen.imports;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The lines of a text file as editors and shells save it: UTF-8 with or without a mark, or UTF-16 with one. */
final class TextLines implements AutoCloseable {

    private final Reader text;
    private final int longest;

    /** @param longest a longer line is cut just past this length, so that no file can fill the heap */
    TextLines(Path file, int longest) throws IOException {
        this.text = new BufferedReader(new InputStreamReader(Files.newInputStream(file), charsetOf(file)));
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

    private static Charset charsetOf(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            int mark = (in.read() << 8) | in.read();
            return mark == 0xFEFF || mark == 0xFFFE ? UTF_16 : UTF_8;
        }
    }
}
