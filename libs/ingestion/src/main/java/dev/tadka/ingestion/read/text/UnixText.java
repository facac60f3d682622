package dev.tadka.ingestion.read.text;

import java.io.IOException;
import java.io.Reader;

/**
 * Turns every kind of line end into a line feed and no-break spaces, which no markup takes for spaces, into plain ones.
 * Drops byte-order marks, NULs and the DOS end-of-file mark.
 */
public final class UnixText extends Reader {

    private static final char NO_BREAK_SPACE = 0xA0;

    private final Reader in;
    private boolean afterReturn;

    public UnixText(Reader in) {
        this.in = in;
    }

    @Override
    public int read(char[] target, int offset, int length) throws IOException {
        Cancellation.check();
        int end = offset;
        while (end == offset && length > 0) {
            int count = in.read(target, offset, length);
            if (count < 0) {
                return -1;
            }
            for (int i = offset; i < offset + count; i++) {
                char c = target[i];
                if (c != 0 && c != 0x1A && c != 0xFEFF && !(c == '\n' && afterReturn)) {
                    target[end++] = c == '\r' ? '\n' : c == NO_BREAK_SPACE ? ' ' : c;
                }
                afterReturn = c == '\r';
            }
        }
        return end - offset;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
