package dev.tadka.ingestion.read.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tadka.ingestion.read.text.Unreadable;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A page that a browser saved as a single file (MHTML): a MIME message whose first HTML part is the page. */
public final class WebArchive {

    private static final Pattern OPENING =
            Pattern.compile("(?i)\\s*+(?:[\\w-]++:.*+\\n(?:[ \\t].*+\\n){0,9}){0,20}?content-type: *multipart/related");
    private static final Pattern BOUNDARY = Pattern.compile("(?i)boundary=\"?([^\"\\n;]{1,200})");
    private static final Pattern HTML_PART = Pattern.compile("(?im)^content-type: *text/html");
    private static final Pattern CHARSET = Pattern.compile("(?i)charset=\"?([a-z][\\w.:-]{2,30})");
    private static final Pattern LOCATION = Pattern.compile("(?im)^content-location: *(\\S+)");
    private static final Pattern QUOTED = Pattern.compile("=[ \\t]*\\n|=(\\p{XDigit}{2})");

    private WebArchive() {}

    public static boolean opens(String head) {
        return OPENING.matcher(head).lookingAt();
    }

    /** The HTML in an archive, or the text itself when it is none. */
    public static String page(String text) throws Unreadable {
        if (!opens(text)) {
            return text;
        }
        Matcher boundary = BOUNDARY.matcher(text);
        List<String> parts = boundary.find() ? List.of(text.split(Pattern.quote("--" + boundary.group(1)))) : List.of();
        for (String part : parts) {
            String[] halves = part.stripLeading().split("\\n[ \\t]*\\n", 2);
            if (halves.length == 2 && HTML_PART.matcher(halves[0]).find()) {
                return savedFrom(halves[0]) + decoded(halves[0], halves[1]);
            }
        }
        throw new Unreadable("The web archive holds no page");
    }

    /** The mark that browsers leave in a page that they save as plain HTML. */
    private static String savedFrom(String headers) {
        Matcher location = LOCATION.matcher(headers);
        return location.find() ? "<!-- saved from url=(0000)" + location.group(1) + " -->" : "";
    }

    private static String decoded(String headers, String body) throws Unreadable {
        Matcher declared = CHARSET.matcher(headers);
        Charset charset = declared.find() ? Charset.forName(declared.group(1), UTF_8) : UTF_8;
        String lowerCase = headers.toLowerCase(Locale.ROOT);
        if (lowerCase.contains("encoding: base64")) {
            try {
                return new String(Base64.getMimeDecoder().decode(body), charset);
            } catch (IllegalArgumentException e) {
                throw new Unreadable("The page in the web archive is cut short", e);
            }
        }
        return lowerCase.contains("encoding: quoted-printable") ? new String(unquoted(body), charset) : body;
    }

    private static byte[] unquoted(String body) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(body.length());
        Matcher quoted = QUOTED.matcher(body);
        int end = 0;
        while (quoted.find()) {
            bytes.writeBytes(body.substring(end, quoted.start()).getBytes(UTF_8));
            if (quoted.group(1) != null) {
                bytes.write(Integer.parseInt(quoted.group(1), 16));
            }
            end = quoted.end();
        }
        bytes.writeBytes(body.substring(end).getBytes(UTF_8));
        return bytes.toByteArray();
    }
}
