package dev.tadka.cookbook.amount;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a recipe makes: "Serves 4-6", "4" or "12 buns". */
public final class Yield {
    private static final int MOST_SERVINGS = 99;
    private static final Pattern PEOPLE = AmountWords.compile("\\s*(?:$|[.(,]|(?:(?!for |per |to )[\\p{L}-]+ ){0,2}"
            + "(?:servings?|serves|people|persons?|portions?|adults?|guests|pax)\\b)");
    private static final Pattern SERVES = AmountWords.compile("\\b(?:serves|feeds|servings?)[\\s:]*(?:about )?$");

    private final String text;
    private final WrittenAmount written;

    private Yield(String text, WrittenAmount written) {
        this.text = text;
        this.written = written;
    }

    /** Empty when the text gives no number. */
    public static Optional<Yield> parse(@Nullable String makes) {
        String text = makes == null ? "" : makes.strip();
        var numbers = WrittenAmount.in(text).stream()
                .filter(found -> !found.isArticle())
                .toList();
        return numbers.stream()
                .filter(found -> countsPeople(found, text))
                .findFirst()
                .or(() -> numbers.stream().findFirst())
                .map(found -> new Yield(text, found));
    }

    /** How many people it feeds, which is the lower end of a range. Empty for "12 buns". */
    public OptionalInt servings() {
        double low = written.amount().low();
        return countsPeople(written, text) && low >= 1 && low <= MOST_SERVINGS
                ? OptionalInt.of((int) low)
                : OptionalInt.empty();
    }

    public Amount amount() {
        return written.amount();
    }

    /** Such as "24 buns". */
    public String scaled(double factor) {
        if (factor == 1) {
            return text;
        }
        var result = new Rewriting(text);
        boolean first = true;
        for (WrittenAmount found : WrittenAmount.in(text)) {
            boolean isSize = found.unit().isLength() || found.isBefore(LineAmounts.NOT_FOOD, text);
            boolean restates = text.startsWith("(", found.start() - 1) && text.startsWith(")", found.end());
            boolean counts = (first || restates) && !isSize && !found.isArticle();
            if ((found.equals(written) || counts) && !LineAmounts.isRatio(found, text)) {
                result.replace(found, found.amount().times(factor));
                first = false;
            }
        }
        return result.result();
    }

    private static boolean countsPeople(WrittenAmount found, String text) {
        return found.unit().equals(Unit.EACH) && (found.isAfter(SERVES, text) || found.isBefore(PEOPLE, text));
    }

    @Override
    public String toString() {
        return text;
    }
}
