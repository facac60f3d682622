package dev.tadka.cookbook.amount;

import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.Mention;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Scales the amounts of food and water in a step. Times, heat, the sizes of tins and what goes into one piece stay. */
public final class Scaling {
    private static final Pattern SENTENCE_END = Pattern.compile("[.!?;](?=\\s+\\p{Lu})|;|$");
    private static final Pattern VESSEL = AmountWords.compile(
            "\\)?(?:\\s?\\([^()]{1,20}\\))?(?: (?!(?:of|to|in|into|on|the|an?|and|from|over)\\b)[\\p{L}-]+){0,2} "
                    + Spellings.NOT_A_FOOD + AmountWords.pattern("vessel"));
    private static final Pattern PORTION =
            AmountWords.compile("(?: of)?(?: the| this)?(?: \\p{L}+)? " + AmountWords.pattern("portioned"));
    private static final Pattern FOR_EACH = AmountWords.compile(
            "\\b(?:(?<!tsp |tbsp |spoon |cup )each(?! of\\b| side| time| addition)|per(?! side)|every(?! \\d| few| so| now| minute)"
                    + "|apiece|at (?:a|one) time|repeat(?:ing)?)\\b");
    private static final Pattern DIVIDING = AmountWords.compile(
            "\\b(?:(?:divide|shape|form|roll|split|portion)\\b.{0,30}\\binto|make|form|shape)(?: about)? $");
    private static final Pattern SHAPED = AmountWords.compile("(?: \\p{L}+){0,2} " + AmountWords.pattern("shaped"));
    private static final Pattern LABEL =
            AmountWords.compile("\\b(?:step|steps|mark|speed|number|into|a|an|to|at|for)\\s$");
    private static final Pattern DESCRIBING = AmountWords.compile("(?: of(?: the)?)?(?: (?:"
            + AmountWords.pattern("before a unit") + "|\\p{L}+ed|beaten|more|green|red|ripe)){0,2} ");

    private Scaling() {}

    public static String step(String step, double factor) {
        return step(step, factor, Units.WRITTEN, Lexicon.builtIn());
    }

    /** Also gives the amounts that it scales in these units, so that the steps agree with the list. */
    public static String step(String step, double factor, Units units, Lexicon lexicon) {
        var text = new Rewriting(step);
        for (WrittenAmount found : WrittenAmount.in(step)) {
            if (!grows(found, step, lexicon)) {
                continue;
            }
            Amount scaled = found.amount().times(factor);
            Optional<Amount> converted = foodAfter(found, step, lexicon)
                    .filter(food -> !step.startsWith("(", found.start() - 1))
                    .flatMap(food ->
                            units.convert(scaled, step.substring(found.end(), found.end() + food.end()), lexicon));
            if (converted.isPresent() || factor != 1) {
                text.replace(found, converted.orElse(scaled));
            }
        }
        return text.result();
    }

    /** The volume or weight that a step gives for the food named at an index: "2 tbsp of melted " before "butter". */
    public static Optional<String> measureBefore(String step, int index) {
        String before = step.substring(0, index);
        return WrittenAmount.in(before).stream()
                .filter(found -> found.unit().measures()
                        && DESCRIBING.matcher(before).region(found.end(), index).matches())
                .map(found -> before.substring(found.start()).replace(" of the ", " "))
                .findFirst();
    }

    private static boolean grows(WrittenAmount found, String step, Lexicon lexicon) {
        Unit unit = found.unit();
        if (unit.isLength() || FOR_EACH.matcher(sentenceOf(found, step)).find()) {
            return false;
        }
        if (unit.measures()) {
            boolean heat =
                    found.spelling().equalsIgnoreCase("c") && found.amount().low() >= 20;
            return !heat
                    && (found.isInWords() || !found.gap().equals("-"))
                    && !found.isBefore(VESSEL, step)
                    && !found.isBefore(PORTION, step)
                    && (!found.isArticle() || foodAfter(found, step, lexicon).isPresent());
        }
        if (found.isBefore(LineAmounts.NOT_FOOD, step)
                || found.isArticle()
                || found.amount().low() < 1) {
            return false;
        }
        if (found.isAfter(DIVIDING, step)) {
            return found.amount().low() > 2 && (unit.name().equals("piece") || found.isBefore(SHAPED, step));
        }
        // "Take one potato" begins what is done to each in turn.
        return !(found.isInWords() && found.amount().high() == 1)
                && !found.isAfter(LABEL, step)
                && !found.isBefore(PORTION, step)
                && foodAfter(found, step, lexicon).isPresent();
    }

    /** The food that is named directly after an amount. Its place is counted from the amount's end. */
    private static Optional<Mention> foodAfter(WrittenAmount found, String step, Lexicon lexicon) {
        String rest = step.substring(found.end(), Math.min(step.length(), found.end() + 60));
        return lexicon.mentions(rest).stream().findFirst().filter(food -> {
            String between = rest.substring(0, food.start());
            return found.unit().equals(Unit.EACH)
                    ? DESCRIBING.matcher(between).matches()
                    : between.matches("(?: of)?(?: the)?(?: (?!(?:and|to|in|for|with)\\b)\\p{L}+){0,2} ");
        });
    }

    private static String sentenceOf(WrittenAmount found, String step) {
        int start = 0;
        Matcher end = SENTENCE_END.matcher(step);
        while (end.find() && end.start() < found.end()) {
            start = end.end();
        }
        return step.substring(start, end.start());
    }
}
