package dev.tadka.ingestion.read.recipe;

import dev.tadka.ingestion.read.text.Markup;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a list that was written into one string, by whichever convention its writer had. */
public final class ListCells {

    private static final Pattern LITERAL_START = Pattern.compile("(?:\\[|c\\((?:NA,\\s*){0,99}|\\{)\\s*(?=u?[\"'])");
    private static final Pattern R_ITEM = Pattern.compile("\"((?:[^\"\\\\]++|\\\\.)*+)\"|NA");
    private static final Pattern STEP_NUMBER =
            Pattern.compile("(?i)(?:^|(?<=\\s)|(?<=[a-z)]\\.))(?:step )?(\\d{1,2})[.):]\\s");
    private static final Pattern SENTENCE_END = Pattern.compile(
            "(?<=[\\p{L}\\d)][.!?])(?<!(?i:\\b(?:tbsp|tbs|tsp|oz|lbs?|approx|no|dr|mrs?|st|pkg|e\\.g|i\\.e))\\.)"
                    // Scrapers join a page's steps with nothing between them.
                    + "(?: +(?=\\p{Lu})|(?<=[\\p{Ll}\\d)]{2}[.!?])(?=\\p{Lu}\\p{Ll}))|(?<=।) *(?=\\p{L})");
    private static final Pattern TREATMENT = Pattern.compile(
            "(?i)(?:(?:\\w+ly|well|very|and|then) )*(?:"
                    + "(?:\\w{2,}[^e\\W]ed|beaten|torn|cut|ground|optional|fine|thin)(?:$| (?:and|in|into|or|up|to|with|overnight"
                    + "|small|fine|thin|very|\\w+ly)\\b)|(?:to taste|to serve|made|see|no\\. ?\\d+|for|plus|or|if|as|at room|such as|preferably)\\b)");

    private ListCells() {}

    /** Commas split only when nothing else does, and "1 onion, chopped" stays one ingredient. */
    public static List<String> ingredients(String cell) {
        if (isTooLong(cell)) {
            return List.of(cell);
        }
        List<String> items = marked(cell);
        if (items.size() != 1 || isLiteral(cell)) {
            return items;
        }
        List<String> parts = outsideBrackets(items.getFirst(), ";");
        return parts.size() > 1 ? parts : joinTreatments(outsideBrackets(items.getFirst(), ","));
    }

    /** As {@link #ingredients}, with an empty item for each of R's NA. */
    static List<String> everyItem(String cell) {
        return cell.startsWith("c(") && !isTooLong(cell)
                ? R_ITEM.matcher(cell)
                        .results()
                        .map(item -> item.group(1) == null
                                ? ""
                                : Markup.strip(item.group(1).replace("\\\"", "\"")))
                        .toList()
                : ingredients(cell);
    }

    /** Steps in one string are cut at their numbers, else at their sentences, else at semicolons. */
    public static List<String> steps(String cell) {
        if (isTooLong(cell)) {
            return List.of(cell);
        }
        List<String> items = marked(cell);
        if (items.size() != 1 || isLiteral(cell)) {
            return items;
        }
        String text = items.getFirst().strip();
        List<String> numbered = atNumbers(text);
        if (numbered.size() > 1) {
            return numbered;
        }
        List<String> sentences = sentences(text);
        boolean semicolons = text.contains(".;") || (sentences.size() == 1 && !Lines.endsSentence(text));
        return semicolons ? outsideBrackets(text, ";") : sentences;
    }

    /** Cuts only where the writer did: at line breaks, else at the steps' numbers. */
    static List<String> markedSteps(String text) {
        if (isTooLong(text)) {
            return List.of(text);
        }
        List<String> lines = text.lines().filter(line -> !line.isBlank()).toList();
        return lines.size() == 1 ? atNumbers(lines.getFirst().strip()) : lines;
    }

    public static List<String> tags(String cell) {
        if (isTooLong(cell)) {
            return List.of();
        }
        if (cell.indexOf('|') >= 0 && cell.contains("{{")) {
            // A wiki category that still has its sort key.
            return List.of(cell.substring(0, cell.indexOf('|')));
        }
        return marked(cell).stream()
                .flatMap(item -> outsideBrackets(item, ",;").stream())
                .toList();
    }

    public static List<String> sentences(String text) {
        return List.of(SENTENCE_END.split(text));
    }

    /** Puts "chopped" and "to taste" back on the ingredient that they follow. */
    public static List<String> joinTreatments(List<String> parts) {
        List<String> joined = new ArrayList<>();
        for (String part : parts) {
            if (!joined.isEmpty() && TREATMENT.matcher(part).lookingAt()) {
                joined.add(joined.removeLast() + ", " + part);
            } else {
                joined.add(part);
            }
        }
        return joined;
    }

    /** Splits at any of the separators, but not in brackets and not at a decimal comma. */
    public static List<String> outsideBrackets(String text, String separators) {
        List<String> parts = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '(' && text.indexOf(')', i) > 0) {
                depth++;
            } else if (c == ')') {
                depth = Math.max(0, depth - 1);
            } else if (depth == 0 && separators.indexOf(c) >= 0 && !isDecimalComma(text, i)) {
                parts.add(text.substring(start, i).strip());
                start = i + 1;
            }
        }
        parts.add(text.substring(start).strip());
        parts.removeIf(String::isEmpty);
        return parts;
    }

    /** No recipe is this long, and cutting it up would take many times its memory. */
    private static boolean isTooLong(String cell) {
        return cell.length() > 10 * Source.MAX_RECIPE_CHARS;
    }

    private static boolean isDecimalComma(String text, int at) {
        return text.charAt(at) == ','
                && at > 0
                && at + 1 < text.length()
                && Character.isDigit(text.charAt(at - 1))
                && Character.isDigit(text.charAt(at + 1));
    }

    private static boolean isLiteral(String cell) {
        String text = cell.strip();
        // R prints a list of one as that one, in quotes.
        boolean one = text.startsWith("\"") && text.indexOf('"', 1) == text.length() - 1 && text.indexOf('\n') < 0;
        return one
                || ((text.endsWith("]") || text.endsWith(")") || text.endsWith("}"))
                        && LITERAL_START.matcher(text).lookingAt());
    }

    /** The separators that mean nothing else: a list literal, line breaks, bars and bullets. */
    private static List<String> marked(String cell) {
        if (isLiteral(cell)) {
            return literal(cell);
        }
        String text = Markup.strip(cell).strip();
        if (text.isEmpty() || text.equals("[]") || text.equals("NA") || text.equals("character(0)")) {
            return List.of();
        }
        for (String separator : List.of("\n", "\r", "\\n", "|", "•")) {
            if (text.contains(separator)) {
                return Arrays.stream(text.split(Pattern.quote(separator)))
                        .filter(item -> !item.isBlank())
                        .toList();
            }
        }
        return List.of(text);
    }

    /** The strings of a list as Python, R or PostgreSQL prints it. */
    private static List<String> literal(String text) {
        List<String> items = new ArrayList<>();
        int at = 0;
        while (at < text.length()) {
            char quote = text.charAt(at++);
            if (quote == '"' || quote == '\'') {
                StringBuilder item = new StringBuilder();
                while (at < text.length() && !closes(text, at, quote)) {
                    at = text.charAt(at) == '\\' ? unescape(text, at + 1, item) : copy(text, at, item);
                }
                at++;
                items.add(Markup.strip(item.toString()));
            }
        }
        return items;
    }

    /** A quote closes its string only before a comma or the end, which forgives an unescaped apostrophe. */
    private static boolean closes(String text, int at, char quote) {
        if (text.charAt(at) != quote) {
            return false;
        }
        int next = at + 1;
        while (next < text.length() && Character.isWhitespace(text.charAt(next))) {
            next++;
        }
        return next == text.length() || ",])}".indexOf(text.charAt(next)) >= 0;
    }

    private static int copy(String text, int at, StringBuilder item) {
        item.append(text.charAt(at));
        return at + 1;
    }

    private static int unescape(String text, int at, StringBuilder item) {
        if (at == text.length()) {
            return at;
        }
        char kind = text.charAt(at);
        int digits = kind == 'u' ? 4 : kind == 'x' ? 2 : 0;
        String code = text.substring(at + 1, Math.min(text.length(), at + 1 + digits));
        if (digits > 0 && code.length() == digits && code.matches("\\p{XDigit}+")) {
            item.append((char) Integer.parseInt(code, 16));
            return at + 1 + digits;
        }
        item.append("nrt".indexOf(kind) >= 0 ? ' ' : kind);
        return at + 1;
    }

    private static List<String> atNumbers(String text) {
        List<String> steps = new ArrayList<>();
        Matcher number = STEP_NUMBER.matcher(text);
        int expected = 1;
        int start = 0;
        while (number.find()) {
            if (Integer.parseInt(number.group(1)) == expected) {
                steps.add(text.substring(start, number.start()));
                start = number.end();
                expected++;
            }
        }
        steps.add(text.substring(start));
        return expected > 2 ? steps : List.of(text);
    }
}
