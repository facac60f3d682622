package dev.tadka.ingestion.read.text;

import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Reads lines without ever holding much more than the limit, however long a line is. */
public final class BoundedLines {

    private final Reader in;
    private final int maxChars;
    private final char[] buffer = new char[16_384];
    private int position;
    private int end;

    public BoundedLines(Reader in, int maxChars) {
        this.in = in;
        this.maxChars = maxChars;
    }

    /** The next line, or null at the end. A line past the limit is cut short, but is still longer than the limit. */
    public @Nullable String next() throws IOException {
        StringBuilder started = new StringBuilder(0);
        while (position < end || fill()) {
            int start = position;
            while (position < end && buffer[position] != '\n') {
                position++;
            }
            String piece = started.length() > maxChars ? "" : new String(buffer, start, position - start);
            if (position < end) {
                position++;
                return started.isEmpty() ? piece : started.append(piece).toString();
            }
            started.append(piece);
        }
        return started.isEmpty() ? null : started.toString();
    }

    private boolean fill() throws IOException {
        position = 0;
        end = in.read(buffer);
        return end > 0;
    }
}
