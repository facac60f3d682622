package dev.tadka.cookbook.amount;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A number in a text, with its unit if it has one. It may yet turn out to be a size or a time.
 *
 * @param gap what stands between the number and the unit, such as " heaped "
 * @param spelling the unit as written
 * @param inTwoUnits whether it was written as "1 lb 4 oz" or "1 cup plus 2 tbsp"
 */
record WrittenAmount(
        int start, int end, Amount amount, String number, String gap, String spelling, boolean inTwoUnits) {
    private static final Pattern AMOUNT = AmountWords.compile("(?<![\\p{L}\\p{N}#$£€₹'’])(?<!\\d[.,?/])(?<low>"
            + Numbers.PATTERN
            + ")(?:(?:\\s?[-–—~]\\s?|-? to |-to-| or )(?!an? )(?<high>" + Numbers.PATTERN + "))?"
            + "(?:(?<gap>(?:\\s{0,2}|-)(?:" + AmountWords.pattern("before a unit") + " ){0,2})(?<unit>"
            + Spellings.PATTERN
            + ")(?:\\.(?=\\s{1,2}(?-i:[\\p{Ll}(\\d])|[,)/])|\\(s\\))?"
            + "(?<half> and a half(?= of\\b|,|$))?)?");
    private static final Pattern JOINER = AmountWords.compile(",?\\s?(?:plus|and|\\+|&|(minus|less))?\\s?");
    private static final Pattern TIMES = Pattern.compile("(?<=\\d)[xX](?=\\d)");
    private static final Pattern NO_FOOD_FOLLOWS = AmountWords.compile("\\s*(?:$|[,;)]|(?:and|or)\\b)");

    static List<WrittenAmount> in(String text) {
        var all = new ArrayList<WrittenAmount>();
        for (Matcher match = AMOUNT.matcher(TIMES.matcher(text).replaceAll("×")); match.find(); ) {
            read(match, text).ifPresent(found -> {
                Optional<WrittenAmount> sum =
                        all.isEmpty() ? Optional.empty() : all.getLast().joinedWith(found, text);
                sum.ifPresentOrElse(both -> all.set(all.size() - 1, both), () -> all.add(found));
            });
        }
        return all;
    }

    private static Optional<WrittenAmount> read(Matcher match, String text) {
        boolean range = match.group("high") != null;
        double low = Numbers.value(match.group("low")) + (match.group("half") == null ? 0 : 0.5);
        double high = range ? Numbers.value(match.group("high")) : low;
        if (low == 0 || high == 0) {
            return Optional.empty();
        }
        int numberEnd = match.end(range ? "high" : "low");
        String number = text.substring(match.start(), numberEnd);
        String spelling = match.group("unit");
        Unit unit = spelling == null ? Unit.EACH : Unit.named(spelling);
        // In "4 cloves" and "2 ribs, trimmed" the word is the food itself.
        boolean isFood = List.of("clove", "rib").contains(unit.name())
                && match.start() == 0
                && NO_FOOD_FOLLOWS
                        .matcher(text)
                        .region(match.end(), text.length())
                        .lookingAt();
        var amount = new Amount(Math.min(low, high), Math.max(low, high), isFood ? Unit.EACH : unit);
        if (spelling == null || isFood) {
            return Optional.of(new WrittenAmount(match.start(), numberEnd, amount, number, "", "", false));
        }
        return Optional.of(
                new WrittenAmount(match.start(), match.end(), amount, number, match.group("gap"), spelling, false));
    }

    private Optional<WrittenAmount> joinedWith(WrittenAmount next, String text) {
        Matcher joiner = JOINER.matcher(text).region(end, next.start);
        Unit small = next.unit();
        if (!unit().measures()
                || small.kind() != unit().kind()
                || small.isMetric() != unit().isMetric()
                || amount.isRange()
                || next.amount.isRange()
                || !joiner.matches()) {
            return Optional.empty();
        }
        double more = next.amount.in(unit()).low();
        // "1 cup 16 tbsp" gives one amount twice.
        if (small.size() >= unit().size() || more >= amount.low()) {
            return Optional.empty();
        }
        Amount sum = Amount.of(amount.low() + (joiner.group(1) == null ? more : -more), unit());
        return Optional.of(new WrittenAmount(start, next.end, sum, number, gap, spelling, true));
    }

    Unit unit() {
        return amount.unit();
    }

    boolean isInWords() {
        return Character.isLetter(number.isEmpty() ? 'a' : number.charAt(0));
    }

    boolean isArticle() {
        return number.equalsIgnoreCase("a") || number.equalsIgnoreCase("an");
    }

    /** Whether the text goes on with this, directly after the amount. */
    boolean isBefore(Pattern following, String text) {
        return following.matcher(text).region(end, text.length()).lookingAt();
    }

    /** Whether this, which ends with '$', is found in the few words before the amount. */
    boolean isAfter(Pattern preceding, String text) {
        return preceding
                .matcher(text)
                .region(Math.max(0, start - 40), start)
                .useTransparentBounds(true)
                .find();
    }

    Rounding rounded(Amount other, boolean whole) {
        return inTwoUnits && other.unit().equals(Unit.POUND)
                ? Rounding.poundsAndOunces(other)
                : Rounding.of(other, whole);
    }

    /** Another amount in this one's place, with the writer's spelling if the unit is the same. */
    String rewritten(Rounding other) {
        if (!other.amount().unit().equals(unit()) || spelling.isEmpty()) {
            return other.text();
        }
        boolean many = other.isMany() && !(unit().isLength() && amount.high() <= 1) && !gap.equals("-");
        String space = isInWords() && gap.equals("-") ? " " : gap;
        return other.number() + space + Spellings.inflected(spelling, many) + other.remainder();
    }
}
