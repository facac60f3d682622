package dev.tadka.ingestion.passes;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The lines of a file of our own as bytes, each with its line feed. JSON is parsed and copied faster that way. */
public final class ByteLines implements Closeable {
    private final InputStream in;
    private byte[] buffer = new byte[1 << 16];
    private int start;
    private int end;

    public ByteLines(Path file) throws IOException {
        this.in = Files.newInputStream(file);
    }

    /** Null at the end. */
    public byte @Nullable [] next() throws IOException {
        for (int length = 0; start + length < end || fill(); ) {
            for (int at = start + length; at < end; at++) {
                if (buffer[at] == '\n') {
                    return take(at + 1);
                }
            }
            length = end - start;
        }
        return start == end ? null : take(end);
    }

    private byte[] take(int to) {
        byte[] line = Arrays.copyOfRange(buffer, start, to);
        start = to;
        return line;
    }

    private boolean fill() throws IOException {
        byte[] from = buffer;
        buffer = end - start == from.length ? new byte[2 * from.length] : from;
        System.arraycopy(from, start, buffer, 0, end - start);
        end -= start;
        start = 0;
        int read = in.read(buffer, end, buffer.length - end);
        end += Math.max(0, read);
        return read > 0;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
