package dev.tadka.cookbook.amount;

import dev.tadka.diet.lexicon.Lexicon;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A line of an ingredient list, read for its amounts. Any text can be parsed. */
public final class MeasuredLine {
    /** No line of a list is this long, and a paragraph has too many numbers to tell apart. */
    private static final int LONGEST = 500;

    private static final Pattern LEFT_OVER = AmountWords.compile(
            "\\(\\s*(?:about|approx\\.?|or|from)?[\\s/,]*\\)"
                    + "|^[\\s/.,:–-]*(?:(?:about|approx\\.?|approximately|around|roughly)\\s+)?(?:(?:of|x|×)\\s)?|[\\s:=,–-]+$");

    private final String text;
    private final List<WrittenAmount> amounts;

    private MeasuredLine(String text) {
        this.text = text;
        this.amounts = text.length() > LONGEST ? List.of() : LineAmounts.in(text);
    }

    public static MeasuredLine parse(String line) {
        return new MeasuredLine(line);
    }

    public String text() {
        return text;
    }

    /** The leading or main amount: 1 cup in "1 cup dal (200 g)" and in "Rice - 1 cup". */
    public Optional<Amount> amount() {
        return amounts.stream().findFirst().map(WrittenAmount::amount);
    }

    /** The line without its main amount, and without a second measure of the same food. */
    public String food() {
        if (amounts.isEmpty()) {
            return text.strip();
        }
        var rest = new Rewriting(text);
        for (WrittenAmount written : amounts) {
            if (written.equals(amounts.getFirst()) || isSecondMeasure(written)) {
                rest.put(written.start(), written.end(), "");
            }
        }
        String once = LEFT_OVER.matcher(rest.result()).replaceAll("");
        return LEFT_OVER
                .matcher(once)
                .replaceAll("")
                .replaceAll(" {2,}", " ")
                .replace(" ,", ",")
                .strip();
    }

    private boolean isSecondMeasure(WrittenAmount written) {
        return text.startsWith(")", written.end()) || text.startsWith("/", written.start() - 1);
    }

    /** False when the line holds or implies an amount that cannot be scaled. "Salt to taste" is right for any number. */
    public boolean scales() {
        return !amounts.isEmpty() || (text.length() <= LONGEST && !LineAmounts.impliesAmount(text));
    }

    /** The line for {@code factor} times as much, or as it was if it has no amount. */
    public String scaled(double factor) {
        var line = new Rewriting(text);
        scale(line, amounts, factor);
        return line.result();
    }

    /** The line with another main amount. A second measure follows it, or is dropped if it cannot. */
    public String with(Amount amount) {
        if (amounts.isEmpty()) {
            return amount.text() + " " + text.strip();
        }
        WrittenAmount main = amounts.getFirst();
        boolean comparable = amount.unit().equals(main.unit())
                || (main.unit().measures()
                        && amount.unit().kind() == main.unit().kind());
        var line = new Rewriting(text);
        line.replace(main, amount);
        List<WrittenAmount> others = amounts.subList(1, amounts.size());
        if (comparable) {
            scale(line, others, amount.in(main.unit()).middle() / main.amount().middle());
            return line.result();
        }
        return others.stream().anyMatch(this::isSecondMeasure) ? amount.text() + " " + food() : line.result();
    }

    /** The line scaled, and with its main amount in the units that a cook asked for where that can be done well. */
    public String converted(double factor, Units units, Lexicon lexicon) {
        if (amounts.isEmpty() || amounts.stream().anyMatch(written -> units.holds(written.unit()))) {
            return scaled(factor);
        }
        var line = new Rewriting(text);
        scale(line, amounts, factor);
        WrittenAmount main = amounts.getFirst();
        units.convert(main.amount().times(factor), food(), lexicon).ifPresent(amount -> line.replace(main, amount));
        return line.result();
    }

    /** How many characters at the start of the line are its amount, to be set in bold. 0 if it begins otherwise. */
    public int leadLength() {
        return amounts.isEmpty() || amounts.getFirst().start() > 0
                ? 0
                : amounts.getFirst().end();
    }

    int amountCount() {
        return amounts.size();
    }

    /** What one tin or piece holds: 400 g in "2 tins (400 g each)". */
    Optional<Amount> sizeOfEach() {
        return WrittenAmount.in(text).stream()
                .filter(written -> written.unit().measures() && !amounts.contains(written))
                .map(WrittenAmount::amount)
                .findFirst();
    }

    private static void scale(Rewriting line, List<WrittenAmount> amounts, double factor) {
        if (factor != 1) {
            amounts.forEach(written -> line.replace(written, written.amount().times(factor)));
        }
    }

    @Override
    public String toString() {
        return text;
    }
}
