package dev.tadka.ingestion.read.json;

import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a stream into the texts of its JSON values by counting brackets. A parser cannot go on after a syntax error;
 * with each record cut out first, the error costs one record.
 */
final class JsonCutter {

    static final int END = -1;

    private final Reader in;
    private final int maxChars;
    private char[] buffer = new char[16_384];
    private int position;
    private int end;
    private long line = 1;
    private int column;

    JsonCutter(Reader in, int maxChars) {
        this.in = in;
        this.maxChars = maxChars;
    }

    long line() {
        return line;
    }

    /** The first character of the next value or bracket, past white space, commas, colons and comments. */
    int peek() throws IOException {
        while (true) {
            int c = at(0);
            int comment = commentLength(0);
            if (comment == 0 && (c == END || (c > ' ' && c != ',' && c != ':' && c != ';'))) {
                return c;
            }
            skip(Math.max(1, comment));
        }
    }

    /** The text of the next value, which is not consumed; null if it is longer than the limit. */
    @Nullable
    String value() throws IOException {
        return cut(false);
    }

    /** As {@link #value}, but ends where a line opens an object no further in than this one: a bracket may be missing. */
    @Nullable
    String valueByIndent() throws IOException {
        return cut(true);
    }

    void skip(int length) {
        for (int i = 0; i < length; i++) {
            boolean newLine = buffer[position++] == '\n';
            line += newLine ? 1 : 0;
            column = newLine ? 0 : column + 1;
        }
    }

    /** Passes over the next value, whatever its length. */
    void skipValue() throws IOException {
        Brackets brackets = new Brackets();
        for (int c = at(0); c != END; c = at(0)) {
            skip(1);
            if (brackets.closedBy(c)) {
                return;
            }
        }
    }

    private @Nullable String cut(boolean byIndent) throws IOException {
        boolean bare = "{[\"".indexOf(at(0)) < 0;
        Brackets brackets = new Brackets();
        int indent = -1;
        for (int length = 0; length <= maxChars; length++) {
            length += bare || brackets.inString ? 0 : commentLength(length);
            int c = at(length);
            boolean sibling = byIndent && c == '{' && indent >= 0 && indent <= column;
            if (c == END || sibling || (bare && length > 0 && ",:]}{[\n".indexOf(c) >= 0)) {
                return new String(buffer, position, length);
            }
            if (!bare && brackets.closedBy(c)) {
                return new String(buffer, position, length + 1);
            }
            indent = c == '\n' ? 0 : indent >= 0 && c <= ' ' ? indent + 1 : -1;
        }
        return null;
    }

    private int commentLength(int start) throws IOException {
        if (at(start) != '/' || (at(start + 1) != '/' && at(start + 1) != '*')) {
            return 0;
        }
        boolean block = at(start + 1) == '*';
        int next = start + 2;
        while (at(next) != END && next < maxChars) {
            if (block ? at(next) == '/' && at(next - 1) == '*' : at(next) == '\n') {
                return next - start + (block ? 1 : 0);
            }
            next++;
        }
        return next - start;
    }

    private int at(int offset) throws IOException {
        while (position + offset >= end) {
            if (end == buffer.length) {
                int kept = end - position;
                char[] target = kept > buffer.length / 2 ? new char[buffer.length * 2] : buffer;
                System.arraycopy(buffer, position, target, 0, kept);
                buffer = target;
                position = 0;
                end = kept;
            }
            int count = in.read(buffer, end, buffer.length - end);
            if (count < 0) {
                return END;
            }
            end += count;
        }
        return buffer[position + offset];
    }

    private static final class Brackets {

        private int depth;
        private boolean inString;
        private boolean escaped;

        /** Whether the value ends with this character. */
        boolean closedBy(int c) {
            if (escaped) {
                escaped = false;
            } else if (inString) {
                escaped = c == '\\';
                inString = c != '"';
            } else if (c == '"') {
                inString = true;
            } else if (c == '{' || c == '[') {
                depth++;
            } else if (c == '}' || c == ']') {
                depth--;
            }
            return depth <= 0 && !inString;
        }
    }
}
