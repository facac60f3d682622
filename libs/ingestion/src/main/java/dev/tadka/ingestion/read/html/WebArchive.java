package dev.tadka.ingestion.read.html;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tadka.ingestion.read.text.Unreadable;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.regex.Pattern;
import org.apache.james.mime4j.MimeException;
import org.apache.james.mime4j.codec.DecodeMonitor;
import org.apache.james.mime4j.stream.BodyDescriptor;
import org.apache.james.mime4j.stream.EntityState;
import org.apache.james.mime4j.stream.MimeConfig;
import org.apache.james.mime4j.stream.MimeTokenStream;
import org.apache.james.mime4j.stream.RecursionMode;
import org.apache.james.mime4j.util.CharsetUtil;

/** A page that a browser saved as a single file (MHTML): a MIME message whose first HTML part is the page. */
public final class WebArchive {

    private static final Pattern OPENING =
            Pattern.compile("(?i)\\s*+(?:[\\w-]++:.*+\\n(?:[ \\t].*+\\n){0,9}){0,20}?content-type: *multipart/related");
    /** Each level slows the reading of all below it, and browsers write no more than two. */
    private static final int MOST_MULTIPARTS = 8;
    /** Strict, so that a page which breaks off among its ingredients is not taken for a whole one. */
    private static final MimeConfig MIME =
            MimeConfig.copy(MimeConfig.PERMISSIVE).setStrictParsing(true).build();

    private WebArchive() {}

    public static boolean opens(String head) {
        return OPENING.matcher(head).lookingAt();
    }

    /** The HTML in an archive, or the text itself when it is none. */
    public static String page(String text) throws Unreadable {
        if (!opens(text)) {
            return text;
        }
        var mime = new MimeTokenStream(MIME, DecodeMonitor.SILENT, null);
        mime.setRecursionMode(RecursionMode.M_NO_RECURSE);
        mime.parse(new ByteArrayInputStream(text.stripLeading().getBytes(UTF_8)));
        String savedFrom = "";
        int multiparts = 0;
        try {
            while (multiparts <= MOST_MULTIPARTS && mime.next() != EntityState.T_END_OF_STREAM) {
                EntityState state = mime.getState();
                if (state == EntityState.T_START_MULTIPART) {
                    multiparts++;
                } else if (state == EntityState.T_START_BODYPART) {
                    savedFrom = "";
                } else if (state == EntityState.T_FIELD
                        && mime.getField().getName().equalsIgnoreCase("Content-Location")) {
                    // This is the mark that browsers leave in a page that they save as plain HTML.
                    savedFrom = "<!-- saved from url=(0000)"
                            + mime.getField().getBody().replaceAll("\\s", "") + " -->";
                } else if (state == EntityState.T_BODY
                        && mime.getBodyDescriptor().getMimeType().equals("text/html")) {
                    return savedFrom + new String(mime.getDecodedInputStream().readAllBytes(), charset(mime));
                }
            }
        } catch (IOException | MimeException e) {
            throw new Unreadable("The page in the web archive is cut short or damaged", e);
        }
        throw new Unreadable("The web archive holds no page");
    }

    /** A part that is not encoded became text with the rest of the file. US-ASCII stands where none was declared. */
    private static Charset charset(MimeTokenStream mime) {
        BodyDescriptor part = mime.getBodyDescriptor();
        Charset declared = CharsetUtil.lookup(part.getCharset());
        boolean encoded = part.getTransferEncoding().matches("base64|quoted-printable");
        return encoded && declared != null && !declared.equals(US_ASCII) ? declared : UTF_8;
    }
}
