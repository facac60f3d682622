package dev.tadka.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.tika.detect.AutoDetectReader;
import org.apache.tika.detect.BOMDetector;
import org.apache.tika.detect.CompositeEncodingDetector;
import org.apache.tika.detect.EncodingDetector;
import org.apache.tika.detect.OverrideEncodingDetector;
import org.apache.tika.detect.html.HtmlEncodingDetector;
import org.apache.tika.detect.icu4j.CharsetDetector;
import org.apache.tika.detect.icu4j.Icu4jEncodingDetector;
import org.apache.tika.exception.TikaException;
import org.apache.tika.metadata.Metadata;

/** Turns bytes into text, with Tika. */
public final class Encodings {
    public static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

    /** A large table's first accent may come late. */
    private static final int BYTES_LOOKED_AT = 1 << 18;

    /** Not Tika's own chain, which guesses: with one "½" to go by, it takes a fifth of Windows's files for a Mac's or DOS's. */
    private static final EncodingDetector DETECTORS = new CompositeEncodingDetector(
            List.of(new BOMDetector(), utf8(), declared(), new OverrideEncodingDetector(WINDOWS_1252)));

    private Encodings() {}

    /** The text begins after any byte-order mark. */
    public static Reader open(InputStream bytes) throws IOException {
        return open(bytes, DETECTORS);
    }

    /** As {@link #open(InputStream)}, for all of a short file or a name. */
    public static String text(byte[] bytes) throws IOException {
        // Without a byte after it, the accent of a closing "café" passes for UTF-8 that was cut short.
        var padded = new ByteArrayInputStream(Arrays.copyOf(bytes, bytes.length + 1));
        var found = new OverrideEncodingDetector(open(padded, DETECTORS).getCharset());
        return open(new ByteArrayInputStream(bytes), found).readAllAsString();
    }

    private static AutoDetectReader open(InputStream bytes, EncodingDetector detector) throws IOException {
        try {
            return new AutoDetectReader(bytes, new Metadata(), detector);
        } catch (TikaException e) {
            throw new IOException("The file's encoding is not known; save it as UTF-8", e);
        }
    }

    /** A page that Notepad saved again still declares the UTF-8 that it no longer is. */
    private static EncodingDetector declared() {
        var html = new HtmlEncodingDetector();
        return (bytes, facts, context) -> html.detect(bytes, facts, context).stream()
                .filter(found -> !found.getCharset().equals(UTF_8))
                .toList();
    }

    private static EncodingDetector utf8() {
        var icu = new Icu4jEncodingDetector.Config();
        icu.setMarkLimit(BYTES_LOOKED_AT);
        icu.setIgnoreCharsets(Stream.concat(
                        Stream.of(CharsetDetector.getAllDetectableCharsets()),
                        Stream.of(
                                "windows-1250",
                                "windows-1252",
                                "windows-1253",
                                "windows-1254",
                                "windows-1255",
                                "IBM420",
                                "IBM424"))
                .filter(name -> !name.equals("UTF-8"))
                .toList());
        return new Icu4jEncodingDetector(icu);
    }
}
