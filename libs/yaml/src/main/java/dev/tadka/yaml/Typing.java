package dev.tadka.yaml;

import java.util.Iterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Undoes what editors, web pages and habit do to YAML. Every line keeps its number. */
final class Typing {
    private static final Pattern ODD_SPACE = Pattern.compile("[\\x{A0}\\x{2000}-\\x{200A}\\x{202F}\\x{3000}]");
    private static final Pattern INVISIBLE = Pattern.compile("[\\x{200B}\\x{FEFF}]");
    private static final Pattern FENCE = Pattern.compile("(?m)^```\\w* *$");
    private static final Pattern SPACE_INDENT = Pattern.compile("(?m)^ ++(?=[^\\s#])");
    private static final Pattern LEADING = Pattern.compile("[ \\t]*+");
    private static final Pattern TAB_AFTER_MARK = Pattern.compile("(?<=[:-])\\t");
    private static final Pattern OPENS_BLOCK_TEXT = Pattern.compile("[:-] +[|>][-+\\d]{0,2} *$");
    private static final Pattern COLON_IN_VALUE =
            Pattern.compile("( *(?:- +)?[\\p{L}_][\\w -]{0,40}: +)((?=.*?:(?: |$))[\\p{L}\\d].*?)( +#.*)?");
    private static final int USUAL_INDENT = 2;

    private Typing() {}

    /** Changes nothing that a writer could have meant. */
    static String asPlainText(String text) {
        String lines = text.replace("\r\n", "\n").replace('\r', '\n');
        String spaced =
                ODD_SPACE.matcher(INVISIBLE.matcher(lines).replaceAll("")).replaceAll(" ");
        return FENCE.matcher(spaced).replaceAll("");
    }

    /** For a text that is not valid: a tab is one level of indentation, and a value may hold a colon. */
    static String mended(String text) {
        String level = " "
                .repeat(SPACE_INDENT
                        .matcher(text)
                        .results()
                        .mapToInt(indent -> indent.end() - indent.start())
                        .min()
                        .orElse(USUAL_INDENT));
        StringBuilder mended = new StringBuilder(text.length());
        int blockTextUnder = Integer.MAX_VALUE;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            String line = lines.next();
            Matcher leading = LEADING.matcher(line);
            String indent = leading.lookingAt() ? leading.group().replace("\t", level) : "";
            String rest = line.substring(leading.end());
            if (!rest.isEmpty() && indent.length() <= blockTextUnder) {
                rest = quoted(TAB_AFTER_MARK.matcher(rest).replaceAll(" "));
                blockTextUnder = OPENS_BLOCK_TEXT.matcher(rest).find() ? indent.length() : Integer.MAX_VALUE;
            }
            mended.append(indent).append(rest).append('\n');
        }
        return text.endsWith("\n") ? mended.toString() : mended.toString().stripTrailing();
    }

    private static String quoted(String line) {
        Matcher field = COLON_IN_VALUE.matcher(line);
        return field.matches() ? field.group(1) + "'" + field.group(2).strip().replace("'", "''") + "'" : line;
    }
}
