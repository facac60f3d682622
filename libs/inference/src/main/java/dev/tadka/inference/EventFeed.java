package dev.tadka.inference;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Finds the data of each server-sent event, and leaves it as bytes for the JSON parser. */
final class EventFeed {

    private static final byte[] DATA = "data:".getBytes(UTF_8);
    private static final byte[] END_MARK = "[DONE]".getBytes(UTF_8);
    private static final int LONGEST_LINE = 32 * 1024 * 1024;

    private final InputStream body;
    private byte[] bytes = new byte[8192];
    private int filled;
    private int nextLine;
    private int dataStart;
    private int dataEnd;
    private boolean ended;

    EventFeed(InputStream body) {
        this.body = body;
    }

    /**
     * Moves to the next event. False at the end of the body.
     *
     * @param beforeWaiting runs whenever all that has arrived has been read
     */
    boolean advance(Runnable beforeWaiting) throws IOException {
        while (true) {
            int end = nextLine;
            while (end < filled && bytes[end] != '\n') {
                end++;
            }
            if (end < filled) {
                int start = nextLine;
                nextLine = end + 1;
                if (!ended && isData(start, end)) {
                    return true;
                }
            } else if (!readMore(beforeWaiting)) {
                return false;
            }
        }
    }

    byte[] bytes() {
        return bytes;
    }

    int offset() {
        return dataStart;
    }

    int length() {
        return dataEnd - dataStart;
    }

    String text() {
        return new String(bytes, offset(), length(), UTF_8);
    }

    private boolean isData(int start, int end) {
        dataStart = start + DATA.length;
        dataEnd = end;
        if (dataStart > end || !Arrays.equals(bytes, start, dataStart, DATA, 0, DATA.length)) {
            return false;
        }
        while (dataStart < dataEnd && bytes[dataStart] == ' ') {
            dataStart++;
        }
        while (dataStart < dataEnd && Character.isWhitespace(bytes[dataEnd - 1])) {
            dataEnd--;
        }
        ended = Arrays.equals(bytes, dataStart, dataEnd, END_MARK, 0, END_MARK.length);
        return !ended && dataStart < dataEnd;
    }

    /** Reading on past the end mark leaves the connection fit for the next request. A break there loses nothing. */
    private boolean readMore(Runnable beforeWaiting) throws IOException {
        filled -= nextLine;
        System.arraycopy(bytes, nextLine, bytes, 0, filled);
        nextLine = 0;
        if (filled == LONGEST_LINE) {
            throw new IOException("an event has no end");
        } else if (filled == bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * filled);
        }
        try {
            if (!ended && body.available() == 0) {
                beforeWaiting.run();
            }
            int read = body.read(bytes, filled, bytes.length - filled);
            filled += Math.max(read, 0);
            return read >= 0;
        } catch (IOException e) {
            if (ended) {
                return false;
            }
            throw e;
        }
    }
}
