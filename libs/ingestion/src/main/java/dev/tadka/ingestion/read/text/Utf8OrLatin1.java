package dev.tadka.ingestion.read.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;

/**
 * Decodes UTF-8, and takes each byte that is not UTF-8 as Windows-1252, the superset of Latin-1. Deciding byte by byte
 * needs no second pass when the first accent is a gigabyte in, and reads files that were joined from both.
 */
final class Utf8OrLatin1 extends Reader {

    private static final int BUFFER = 16_384;

    private final InputStream in;
    private final CharsetDecoder utf8 = StandardCharsets.UTF_8.newDecoder();
    private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER).flip();
    private final CharBuffer chars = CharBuffer.allocate(BUFFER).flip();

    Utf8OrLatin1(InputStream in) {
        this.in = in;
    }

    @Override
    public int read(char[] target, int offset, int length) throws IOException {
        boolean more = true;
        while (!chars.hasRemaining() && more) {
            more = decodeMore();
        }
        if (!chars.hasRemaining()) {
            return -1;
        }
        int count = Math.min(length, chars.remaining());
        chars.get(target, offset, count);
        return count;
    }

    private boolean decodeMore() throws IOException {
        bytes.compact();
        int count = in.read(bytes.array(), bytes.position(), bytes.remaining());
        bytes.position(bytes.position() + Math.max(count, 0)).flip();
        chars.clear();
        while (utf8.reset().decode(bytes, chars, count < 0).isError()) {
            chars.put(new String(new byte[] {bytes.get()}, Encodings.WINDOWS_1252));
        }
        chars.flip();
        return count >= 0;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
