package dev.tadka.ingestion.read.text;

import java.util.regex.Pattern;
import org.jsoup.parser.Parser;

/** Takes out the HTML and Markdown that scrapers and editors leave in text. What is not formatting stays as it is. */
public final class Markup {

    private static final String ATTRIBUTES = "(?:\\s[^<>]{0,2000})?/?>";
    private static final Pattern BLOCK_TAG = Pattern.compile("(?i)</?(?:br|p|div|li|ol|ul|h[1-6]|tr|hr)" + ATTRIBUTES);
    private static final Pattern INLINE_TAG = Pattern.compile(
            "(?i)</?(?:a|b|i|u|s|em|strong|span|font|small|big|sup|sub|img|abbr|center|code|tt)" + ATTRIBUTES);
    private static final Pattern LINK = Pattern.compile("\\[([^\\[\\]\\n]{1,300})]\\([^()\\s]{1,2000}\\)");
    private static final Pattern BOLD = Pattern.compile("\\*\\*([^*\\n]{1,500})\\*\\*");

    private Markup() {}

    /** The text with a line feed for each tag that breaks a line. */
    public static String strip(String text) {
        String plain = text;
        // Web pages often escape their JSON-LD twice.
        for (int pass = 0; pass < 2 && plain.indexOf('&') >= 0 && plain.indexOf(';') >= 0; pass++) {
            plain = Parser.unescapeEntities(plain, true);
        }
        if (plain.indexOf('<') >= 0) {
            plain = INLINE_TAG
                    .matcher(BLOCK_TAG.matcher(plain).replaceAll("\n"))
                    .replaceAll("");
        }
        if (plain.contains("](")) {
            plain = LINK.matcher(plain).replaceAll("$1");
        }
        return plain.contains("**") ? BOLD.matcher(plain).replaceAll("$1") : plain;
    }
}
