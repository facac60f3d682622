package dev.tadka.ingestion.read.recipe;

import dev.tadka.ingestion.read.text.PlainText;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a single line of a recipe looks like. */
public final class Lines {

    private static final String BULLETS = "-*•·▢□☐◦▪‣–+";
    private static final Pattern NUMBER =
            Pattern.compile("(?i)(?:step ?\\d{1,3}\\b[.:)]? ?-?|\\(?\\d{1,3}[.)]{1,2}(?: |$|(?=\\p{L})))");
    private static final Pattern AMOUNT = Pattern.compile(
            "(?i)(?:(?:about|approx\\.?|around|roughly|~) ?)?(?:[\\d\\p{No}](?!\\d?[.)] )|(?:an?|one|two|three|four|five"
                    + "|six|eight|ten|twelve|half|some|few|pinch|dash|handful|splash|bunch|(?:juice|zest) (?:of|from)) )");
    private static final Pattern RULED = Pattern.compile("(?:#{1,6} |={2,}|-{2,} ?\\p{L}).*");
    private static final Pattern FOR_THE = Pattern.compile("(?i)for the [\\p{L} '’&-]{2,40}");
    private static final Pattern SPREADSHEET_NUMBER =
            Pattern.compile("\\d{1,6}(?:\\.0{1,2}|(?:\\.\\d{1,9})?[eE]\\+?0?\\d)");
    private static final Pattern NO_VALUE = Pattern.compile("(?i)0|none|null|nan|n/?a|todo|-?inf(?:inity)?|#.*|[-?]+");
    private static final String HEADING_MARK = "## ";
    private static final Pattern AROUND_HEADING = Pattern.compile("^[-#=, ]+|[-#=: ]{1,80}$");
    private static final int HEADING_WORDS = 6;

    private Lines() {}

    /** Marks a heading, so that it can travel in a list of ingredients or steps. */
    public static String heading(String text) {
        return HEADING_MARK + text;
    }

    public static boolean isMarkedHeading(String line) {
        return line.startsWith(HEADING_MARK);
    }

    /** The words of a heading, without the marks around them. */
    public static String asHeading(String line) {
        return AROUND_HEADING.matcher(line).replaceAll("");
    }

    /** What a spreadsheet or a scraper writes where it has nothing. */
    static boolean isNoValue(String text) {
        return text.length() < 10 && NO_VALUE.matcher(text).matches();
    }

    public static boolean startsWithAmount(String line) {
        return AMOUNT.matcher(line).lookingAt();
    }

    public static boolean isNumbered(String line) {
        return NUMBER.matcher(line).lookingAt();
    }

    public static boolean endsSentence(String line) {
        return line.endsWith(".") || line.endsWith("!") || line.endsWith("?") || line.endsWith(".)");
    }

    /** A number as a spreadsheet may have left it: "4.0" is 4, and "n/a" is nothing. Other text stays. */
    static String asQuantity(String text) {
        String value = text.strip();
        if (SPREADSHEET_NUMBER.matcher(value).matches()) {
            value = new BigDecimal(value).stripTrailingZeros().toPlainString();
        }
        return NO_VALUE.matcher(value).matches() ? "" : value;
    }

    static String withoutBullet(String line) {
        String rest = line;
        if (rest.length() > 1 && BULLETS.indexOf(rest.charAt(0)) >= 0) {
            rest = rest.charAt(1) == ' ' || rest.charAt(0) > '–'
                    ? rest.substring(1).strip()
                    : rest;
        }
        return rest.startsWith("[ ] ") || rest.startsWith("[x] ") ? rest.substring(4) : rest;
    }

    static String withoutNumber(String line) {
        if (line.isEmpty() || !(Character.isDigit(line.charAt(0)) || line.regionMatches(true, 0, "step", 0, 4))) {
            return line;
        }
        Matcher number = NUMBER.matcher(line);
        return number.lookingAt() ? line.substring(number.end()).strip() : line;
    }

    static boolean hasWords(String line) {
        for (int i = 0; i < line.length(); i++) {
            if (Character.isLetter(line.charAt(i)) || Character.isSurrogate(line.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    /** "For the sauce:" and "## Topping" head a group; "2 cups of any of these:" does not. */
    public static boolean isGroupHeading(String line) {
        if (line.endsWith(":")) {
            return !startsWithAmount(line) && PlainText.words(line) <= HEADING_WORDS;
        }
        return switch (line.charAt(0)) {
            case '#', '=', '-' -> RULED.matcher(line).matches();
            // Plan to Eat writes a heading as an ingredient that has only a remark.
            case ',' -> PlainText.words(line) <= HEADING_WORDS && line.chars().noneMatch(Character::isDigit);
            case 'F', 'f' -> FOR_THE.matcher(line).matches();
            default -> false;
        };
    }
}
