package dev.tadka.ingestion.read.text;

import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Decides from a file's first bytes whether it is text, and in which encoding. */
public final class Encodings {

    static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

    private static final int DECLARATION_BYTES = 4096;
    private static final Pattern DECLARATION = Pattern.compile(
            "(?i)(?:<\\?xml[^>]{0,100}encoding=|<meta[^>]{0,100}charset=|set encoding: )[\"']?([a-z][\\w.:-]{2,30})");
    private static final List<Charset> WIDE = List.of(
            StandardCharsets.UTF_32LE, StandardCharsets.UTF_32BE, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE);

    private Encodings() {}

    /** The text of {@code bytes}, which start with {@code head}, with Unix line ends; empty if they are not text. */
    public static Optional<Reader> open(byte[] head, InputStream bytes) {
        Optional<Charset> wide = wide(head);
        if (wide.isPresent()) {
            return Optional.of(new UnixText(new InputStreamReader(bytes, wide.get())));
        }
        if (isBinary(head)) {
            return Optional.empty();
        }
        // Declarations outlive conversions, so one is believed only when the bytes are not UTF-8.
        Optional<Charset> declared = isUtf8(head) ? Optional.empty() : declared(head);
        return Optional.of(new UnixText(
                declared.isPresent() ? new InputStreamReader(bytes, declared.get()) : new Utf8OrLatin1(bytes)));
    }

    private static Optional<Charset> wide(byte[] head) {
        for (Charset charset : WIDE) {
            byte[] mark = "\uFEFF".getBytes(charset);
            if (head.length >= mark.length && Arrays.equals(head, 0, mark.length, mark, 0, mark.length)) {
                return Optional.of(charset);
            }
        }
        int[] zeros = new int[2];
        for (int i = 0; i < head.length; i++) {
            zeros[i % 2] += head[i] == 0 ? 1 : 0;
        }
        // Without a mark, UTF-16 shows in the zero half of each space, digit and Latin letter.
        if (Math.max(zeros[0], zeros[1]) > head.length / 16 && Math.min(zeros[0], zeros[1]) <= head.length / 64) {
            return Optional.of(zeros[1] > zeros[0] ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16BE);
        }
        return Optional.empty();
    }

    private static boolean isBinary(byte[] head) {
        int controls = 0;
        for (byte b : head) {
            controls += b > 0 && b < 0x20 && (b < '\t' || b > '\r') && b != 0x1B ? 1 : 0;
        }
        return controls > 2 && controls > head.length / 50;
    }

    private static boolean isUtf8(byte[] head) {
        return !StandardCharsets.UTF_8
                .newDecoder()
                .decode(ByteBuffer.wrap(head), CharBuffer.allocate(head.length), false)
                .isError();
    }

    private static Optional<Charset> declared(byte[] head) {
        Matcher declaration = DECLARATION.matcher(
                new String(head, 0, Math.min(head.length, DECLARATION_BYTES), StandardCharsets.ISO_8859_1));
        if (!declaration.find()) {
            return Optional.empty();
        }
        return Optional.of(Charset.forName(declaration.group(1), WINDOWS_1252))
                .filter(charset -> !charset.name().matches("UTF.*|US-ASCII|ISO-8859-1|windows-1252"));
    }
}
