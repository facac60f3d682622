package dev.tadka.cookbook.amount;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers as recipes write them: "1 1/2", "1-1/2", "1½", ".5", "0,250", "two", "half a". */
final class Numbers {
    private static final List<String> NAMES =
            List.of("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve");
    private static final String NAME = "(?:" + String.join("|", NAMES) + ")\\b";
    private static final String GLYPH = "[¼-¾⅐-⅞]";
    private static final String SLASHED = "\\d{1,2}(?:[/⁄∕]| / )[1-9]\\d?(?!\\d)";
    private static final String PART = "(?:half|(?:third|quarter|fourth|eighth)s?)\\b";
    private static final String OF_ONE = "(?:(?: of)? an?\\b)?";

    static final String PATTERN = "(?:"
            + String.join(
                    "|",
                    "\\d{1,3}(?:\\s{1,2}|-| and | ?& ?)" + SLASHED,
                    "(?:\\d{1,3}(?:\\s|-| and | ?& ?)?)?" + GLYPH + OF_ONE,
                    SLASHED + "(?:th|rd)?" + OF_ONE,
                    "(?:\\d{1,3}|" + NAME + ")[ -]and[ -](?:a|one)[ -]" + PART,
                    "(?:(?:a|one|two|three)[ -])?" + PART + "(?![ -](?:and|&|n)[ -]half)" + OF_ONE,
                    "[1-9]\\d{0,2},\\d{3}(?!\\d)",
                    "\\d{1,5}(?:[.,]\\d{1,3})?(?!\\d)",
                    "\\.\\d{1,3}(?!\\d)",
                    "a couple(?: of)?\\b",
                    NAME,
                    "an?(?=\\s)")
            + ")(?: dozen\\b)?";

    private static final Pattern TERM = Pattern.compile("(\\d+)/(\\d+)|\\d*\\.?\\d+|[a-z]+");
    private static final Pattern GLYPHS = Pattern.compile(GLYPH);

    private Numbers() {}

    /** The value of a match of {@link #PATTERN}. */
    static double value(String written) {
        String plain = Normalizer.normalize(GLYPHS.matcher(written).replaceAll(" $0"), Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[⁄∕]| / ", "/")
                .replaceAll("^([1-9]\\d*),(\\d{3})", "$1$2")
                .replace(',', '.');
        double sum = 0;
        double last = 0;
        for (Matcher term = TERM.matcher(plain); term.find(); ) {
            String word = term.group().replaceAll("s$", "");
            double some = last == 0 ? 1 : last;
            switch (word) {
                case "half" -> last = some / 2;
                case "third" -> last = some / 3;
                case "quarter", "fourth" -> last = some / 4;
                case "eighth" -> last = some / 8;
                case "couple" -> last = 2;
                case "a", "an" -> last = some;
                case "of", "th", "rd" -> {}
                case "dozen" -> {
                    return (sum + some) * 12;
                }
                default -> {
                    sum += last;
                    last = term(term);
                }
            }
        }
        return sum + last;
    }

    private static double term(Matcher term) {
        if (term.group(1) != null) {
            return Double.parseDouble(term.group(1)) / Double.parseDouble(term.group(2));
        }
        return Character.isLetter(term.group().charAt(0))
                ? NAMES.indexOf(term.group()) + 1
                : Double.parseDouble(term.group());
    }

    /** The nearest number above zero that is a whole number of any of these parts: halves for 2, thirds for 3. */
    static double nearest(double value, int... parts) {
        double best = Double.MAX_VALUE;
        for (int part : parts) {
            double near = Math.max(1, Math.round(value * part)) / (double) part;
            best = Math.abs(near - value) < Math.abs(best - value) - 1e-9 ? near : best;
        }
        return best;
    }

    /** The same for the first of these parts that comes within a tenth or so, or else for the last. */
    static double plainest(double value, int... parts) {
        return Arrays.stream(parts)
                .mapToDouble(part -> nearest(value, part))
                .filter(near -> Math.abs(near / value - 1) <= 0.115)
                .findFirst()
                .orElse(nearest(value, parts[parts.length - 1]));
    }

    /** Such as "1 1/2", for a result of {@link #nearest}. */
    static String fraction(double value) {
        long whole = (long) (value + 1e-9);
        double rest = value - whole;
        for (int parts = 2; parts <= 16 && rest > 1e-6; parts++) {
            if (Math.abs(rest * parts - Math.round(rest * parts)) < 1e-6) {
                return (whole == 0 ? "" : whole + " ") + Math.round(rest * parts) + "/" + parts;
            }
        }
        return decimal(value);
    }

    static String decimal(double value) {
        return BigDecimal.valueOf(value)
                .setScale(2, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
