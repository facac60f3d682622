package dev.tadka.cookbook.amount;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells the amounts of an ingredient line, which grow with the recipe, from its sizes, times and strengths. */
final class LineAmounts {
    static final Pattern NOT_FOOD = AmountWords.compile("\\s?[%°º℃℉\"”″'’]|[\\s-]?" + AmountWords.pattern("not food")
            + "|\\s?(?:[x×]|by)\\s?[\\d.]+[\\s-]?(?:in|cm|[\"”x×])" + "|\\s?in\\b\\.?(?! (?:a|the|total))|[/:?]\\d");
    private static final Pattern PART_OF_A_WORD = AmountWords.compile("-?(?!x\\b)\\p{L}");
    private static final Pattern OPENING = AmountWords.compile(
            "[\\s\\p{Punct}•–~≈]*(?:(?:about|approx\\.?|approximately|around|roughly|optional|up to|at least|scant|or"
                    + "|plus|and)[\\s:)]+)*");
    private static final Pattern CUE = AmountWords.compile(
            "(?:[(\\[:=,;/+~–—-]|\\b(?:of|from|or|plus|and|with|about|approx\\.?|approximately|around|roughly|use"
                    + "|substitute|to|x|than|juice|zest|rind))\\s*$");
    private static final Pattern CUT =
            AmountWords.compile("\\b(?:in|into|each|per|every|at|size|type|number|no\\.?|step|makes|serves|yields?)"
                    + "(?: about| approx\\.?| roughly)?\\s*$");
    private static final Pattern PER_PIECE = AmountWords.compile(
            "\\.?(?:\\s?[(/][^()]{1,20}\\)?)?\\s?(?:(?:each|ea)\\b(?! of\\b)|apiece|per\\b|for (?:each|every)|capacity|sized?\\b)");
    private static final Pattern PACKED = AmountWords.compile(
            "\\.?(?:\\s?\\([^()]{1,20}\\)|\\s?/\\s?\\d+\\s?\\p{L}+)?\\)?\\s" + Spellings.NOT_A_FOOD
                    + "(?:can|tin|jar|bottle|carton|tub|container|box|bag|packet|package|pkg|pack|block|bar)(?:e?s)?\\b");
    private static final Pattern BESIDE = AmountWords.compile("\\.?[\\s(\\[x×*/,-]*(?:(?:about|approx\\.?|or|of)\\s)?");
    private static final Pattern IN_ALL = AmountWords.compile("\\.?\\s(?:total|in total|in all|altogether)");
    private static final Pattern CUT_BY_LENGTH = AmountWords.compile(
            "[^,]{0,24}\\b(?:piece|knob|stick|chunk|length|ginger|cinnamon|galangal|turmeric|root|lemongrass|kombu)");
    private static final Pattern IMPLIED_ONE = AmountWords.compile("((?:" + AmountWords.pattern("before a unit")
            + " )?)(pinch|dash|splash|handful|bunch|sprig|knob|drop|can|tin|jar|packet|stick|cup|teaspoon|tablespoon)"
            + "(?= of\\b| (?!or\\b)\\p{L})");
    private static final Pattern VAGUE = AmountWords.compile(AmountWords.pattern("vague"));
    private static final Pattern TO_TASTE = AmountWords.compile(AmountWords.pattern("to taste"));
    private static final Pattern TIMES_A_SIZE =
            AmountWords.compile("\\s?[x×]\\s(?!.*\\b" + AmountWords.pattern("vessel") + ")");
    private static final Pattern ABBREVIATION = Pattern.compile(" \\p{Lu}{2,4}\\)");
    private static final Pattern PART_OF_A_FRUIT =
            AmountWords.compile("\\b(?:juice|zest|rind|peel|seeds|yolks?|whites?) (?:of|from) $");
    private static final Pattern RATIO =
            AmountWords.compile("\\b(?:per(?! cent| the| your| taste)|(?:to|for) (?:each|every))\\b");
    private static final Pattern PAUSE = Pattern.compile("[,;()]");

    private LineAmounts() {}

    /** The main amount comes first. */
    static List<WrittenAmount> in(String line) {
        Matcher opening = OPENING.matcher(line);
        int lead = opening.lookingAt() ? opening.end() : 0;
        var amounts = new ArrayList<WrittenAmount>();
        impliedOne(line, lead).ifPresent(amounts::add);
        int sizeEnd = -1;
        for (WrittenAmount found : WrittenAmount.in(line)) {
            if (isRatio(found, line)) {
                continue;
            }
            boolean leads = amounts.isEmpty() && found.start() <= lead;
            boolean restatesSize = sizeEnd >= 0
                    && isBeside(line, sizeEnd, found)
                    && !found.unit().equals(Unit.EACH);
            if (leads && isSizeOfOne(found, line)) {
                amounts.add(
                        new WrittenAmount(found.start(), found.start(), Amount.of(1, Unit.EACH), "", "", "", false));
                sizeEnd = found.end();
            } else if (!leads && (restatesSize || isSize(found, amounts, line))) {
                sizeEnd = found.end();
            } else if (isAmount(found, leads, line)) {
                amounts.add(found);
            }
        }
        return amounts;
    }

    /** Whether a line without an amount still speaks of one: "a few curry leaves", "2 parts water". */
    static boolean impliesAmount(String line) {
        String text = line.strip();
        return VAGUE.matcher(text).lookingAt()
                || WrittenAmount.in(text).stream()
                        .filter(found -> !found.isArticle() && !isRatio(found, text))
                        .anyMatch(found -> found.start() == 0
                                || (!found.isInWords()
                                        && !found.unit().isLength()
                                        && !found.isBefore(NOT_FOOD, text)
                                        && !found.isBefore(PART_OF_A_WORD, text)
                                        && !found.isAfter(CUT, text)));
    }

    /** "100 g per person" and "to every pint allow 1 egg" hold for any number. */
    static boolean isRatio(WrittenAmount found, String line) {
        String[] before = PAUSE.split(line.substring(0, found.start()), -1);
        String clause = before[before.length - 1] + PAUSE.split(line.substring(found.start()), 2)[0];
        return RATIO.matcher(line).lookingAt() || RATIO.matcher(clause).find();
    }

    /** "Pinch of salt" is one pinch. */
    private static Optional<WrittenAmount> impliedOne(String line, int lead) {
        Matcher one = IMPLIED_ONE.matcher(line).region(lead, line.length());
        if (!one.lookingAt()) {
            return Optional.empty();
        }
        String gap = " " + one.group(1).toLowerCase(Locale.ROOT);
        Amount amount = Amount.of(1, Unit.named(one.group(2)));
        return Optional.of(new WrittenAmount(lead, one.end(), amount, "", gap, one.group(2), false));
    }

    /** "400 g tin of tomatoes" and "9-inch pie crust" are one thing of that size. */
    private static boolean isSizeOfOne(WrittenAmount found, String line) {
        return found.unit().isLength()
                ? !found.isBefore(CUT_BY_LENGTH, line)
                : found.unit().measures() && found.isBefore(PACKED, line);
    }

    private static boolean isSize(WrittenAmount found, List<WrittenAmount> earlier, String line) {
        if (found.unit().isLength()) {
            return !earlier.isEmpty()
                    || found.isAfter(CUT, line)
                    || !found.isAfter(CUE, line)
                    || found.gap().equals("-");
        }
        if (found.isAfter(CUT, line) && (!found.unit().measures() || !line.startsWith("in ", found.start() - 3))) {
            return true;
        }
        if (found.isBefore(PER_PIECE, line) || (found.unit().measures() && found.isBefore(PACKED, line))) {
            return !earlier.isEmpty();
        }
        if (earlier.isEmpty() || !found.unit().measures() || found.isBefore(IN_ALL, line)) {
            return false;
        }
        WrittenAmount last = earlier.getLast();
        boolean beside = isBeside(line, last.end(), found);
        if (last.unit().isContainer()) {
            return beside
                    || !line.substring(last.end(), found.start()).matches("(?is).*\\b(?:or|plus|and|with|in)\\b.*");
        }
        return last.unit().equals(Unit.EACH) && (beside || found.gap().equals("-"));
    }

    private static boolean isBeside(String line, int end, WrittenAmount next) {
        return end <= next.start()
                && BESIDE.matcher(line).region(end, next.start()).matches();
    }

    private static boolean isAmount(WrittenAmount found, boolean leads, String line) {
        if (!found.unit().equals(Unit.EACH)) {
            // A lone "C" after a large number is a temperature.
            return !(found.spelling().equalsIgnoreCase("c") && found.amount().low() >= 20)
                    && (leads || !found.isArticle() || found.isAfter(CUE, line));
        }
        if (leads && found.isBefore(TIMES_A_SIZE, line)) {
            return true;
        }
        if (found.isBefore(NOT_FOOD, line)
                || found.isBefore(PART_OF_A_WORD, line)
                || found.isBefore(ABBREVIATION, line)) {
            return false;
        }
        if (leads) {
            String rest = line.substring(found.start());
            return !found.isArticle()
                    || !(VAGUE.matcher(rest).lookingAt()
                            || TO_TASTE.matcher(rest).lookingAt());
        }
        if (found.isInWords()) {
            return found.isAfter(PART_OF_A_FRUIT, line);
        }
        return found.isAfter(CUE, line) || line.substring(found.end()).isBlank();
    }
}
