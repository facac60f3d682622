package dev.tadka.ingestion.read.text;

import dev.tadka.text.Encodings;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.regex.Pattern;

/** Makes one clean line of a piece of text, so that the same words always compare equal. */
public final class PlainText {

    private static final Pattern COLOUR_CODES = Pattern.compile("\\x1B\\[[0-9;]*[A-Za-z]");
    private static final Pattern INVISIBLE =
            Pattern.compile("[\\x{AD}\\x{200B}\\x{200E}\\x{200F}\\x{202A}-\\x{202E}\\x{2060}\\x{FEFF}\\p{Cs}]");
    private static final Pattern SPACES = Pattern.compile("[\\p{Z}\\p{Cc}]+");
    private static final Pattern TWICE_ENCODED = Pattern.compile("[ÂÃ][\\x{80}-\\x{BF}‰€œ–]|â€|â…");

    private PlainText() {}

    /** Composed accents, single spaces, and no control or invisible characters. */
    public static String clean(String text) {
        if (isClean(text)) {
            return text;
        }
        String visible = INVISIBLE.matcher(withoutColours(decodedOnce(text))).replaceAll("");
        return Normalizer.normalize(SPACES.matcher(visible).replaceAll(" ").strip(), Normalizer.Form.NFC);
    }

    /** Text that was copied from a terminal keeps its colour codes. */
    public static String withoutColours(String text) {
        return text.indexOf(0x1B) < 0 ? text : COLOUR_CODES.matcher(text).replaceAll("");
    }

    public static int words(String text) {
        String bare = text.strip();
        int words = 0;
        for (int i = 0; i < bare.length(); i++) {
            words += bare.charAt(i) != ' ' && (i == 0 || bare.charAt(i - 1) == ' ') ? 1 : 0;
        }
        return words;
    }

    /** The start of a text, for a message. */
    public static String excerpt(String text, int length) {
        return text.length() <= length ? clean(text) : clean(text.substring(0, length)) + "…";
    }

    /** Nearly all text is clean already, and a million recipes are twenty million lines. */
    private static boolean isClean(String text) {
        char previous = ' ';
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean plain = c > ' ' ? c < 0x7F || isPlainSymbol(c) : c == ' ' && previous != ' ';
            if (!plain) {
                return false;
            }
            previous = c;
        }
        return previous != ' ' || text.isEmpty();
    }

    private static boolean isPlainSymbol(char c) {
        return (c >= '°' && c <= 'ſ' && c != 'Â' && c != 'Ã' && c != 'â') || (c >= '–' && c <= '”');
    }

    /** Undoes UTF-8 that was once opened as Windows-1252 and saved again, as in "crÃ¨me". */
    private static String decodedOnce(String text) {
        if (!TWICE_ENCODED.matcher(text).find()) {
            return text;
        }
        try {
            ByteBuffer bytes = Encodings.WINDOWS_1252.newEncoder().encode(CharBuffer.wrap(text));
            return StandardCharsets.UTF_8.newDecoder().decode(bytes).toString();
        } catch (CharacterCodingException notTwiceEncoded) {
            return text;
        }
    }
}
