package dev.tadka.cookbook.adapt;

import dev.tadka.cookbook.amount.Densities;
import dev.tadka.cookbook.amount.MeasuredLine;
import dev.tadka.cookbook.amount.Unit;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Kind;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.Mention;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A line of the ingredient list. Two lines with one text are still two lines. One thread uses it. */
final class Line {
    private static final Set<String> JOINING = Set.of("and", "or", "of", "the", "a", "for", "to", "in", "with", "plus");

    private final String text;
    private final List<Mention> mentions;
    private final int place;
    // Most lines are never asked for these, and some are asked very often.
    private @Nullable MeasuredLine measured;
    private @Nullable String name;
    private @Nullable Double grams;
    private @Nullable Set<String> words;

    Line(String text, List<Mention> mentions, int place) {
        this.text = text;
        this.mentions = mentions;
        this.place = place;
    }

    String text() {
        return text;
    }

    List<Mention> mentions() {
        return mentions;
    }

    /** Its index in the original list, or that of the line that it was put beside. */
    int place() {
        return place;
    }

    static Line read(String text, int place, Lexicon lexicon) {
        return new Line(text, lexicon.readIngredientLine(text).mentions(), place);
    }

    Optional<Ingredient> food() {
        return head().map(Mention::ingredient);
    }

    /** The first food, unless it only describes the next: the vanilla of "vanilla ice cream". */
    Optional<Mention> head() {
        if (mentions.size() > 1
                && mentions.get(1).start() == mentions.getFirst().end() + 1) {
            Ingredient next = mentions.get(1).ingredient();
            if (next.kind() == Kind.FOOD && !mentions.getFirst().ingredient().isA(next) && !next.isANamed("juice")) {
                return Optional.of(mentions.get(1));
            }
        }
        return mentions.stream().findFirst();
    }

    /** Whether its food is one of these, or a kind of one. */
    boolean is(String... families) {
        return food().filter(food -> FoodClasses.isAny(food, families)).isPresent();
    }

    /** False for "salt and pepper" and "butter or oil". */
    boolean hasOneFood() {
        return !mentions.isEmpty()
                && IntStream.range(1, mentions.size())
                        .allMatch(at ->
                                mentions.get(at).start() <= mentions.get(at - 1).end() + 1
                                        || FoodClasses.isAny(mentions.get(at).ingredient(), "water", "juice")
                                        || text.matches(".*, [a-z ]*(stirred|tossed) (with|in) .*")
                                        || mentions.get(at)
                                                .ingredient()
                                                .equals(mentions.getFirst().ingredient()));
    }

    MeasuredLine measured() {
        if (measured == null) {
            measured = MeasuredLine.parse(text);
        }
        return measured;
    }

    OptionalDouble grams(Lexicon lexicon) {
        if (grams == null) {
            grams = Densities.grams(measured(), lexicon).orElse(Double.NaN);
        }
        return grams.isNaN() ? OptionalDouble.empty() : OptionalDouble.of(grams);
    }

    /** "Ripe tomatoes", of "3 ripe tomatoes, chopped". */
    String name() {
        if (name == null) {
            name = measured().food().split(",| \\(", 2)[0].strip();
        }
        return name;
    }

    /** The shortest name that a cook would know it by: "tomatoes". */
    String shortName() {
        String food = head().map(each -> each.text().toLowerCase(Locale.ROOT)).orElse(name());
        if (is("garlic") && food.contains("clove")) {
            return "garlic";
        }
        return is("spice", "herb") && name().split(" ", -1).length <= 3 && !name().matches("\\w+ed .*|fresh .*")
                ? name()
                : food;
    }

    /** ", chopped", or nothing. */
    String preparation() {
        String food = measured().food();
        return food.contains(",") ? food.substring(food.indexOf(',')) : "";
    }

    /** The words that a step may use in naming it. */
    Set<String> words() {
        if (words == null) {
            boolean plain = hasOneFood();
            words = Stream.concat(
                            Stream.of(name().split("[ -]", -1)),
                            mentions.stream().limit(2).map(Mention::text))
                    .map(word -> word.toLowerCase(Locale.ROOT))
                    .filter(word -> plain && !JOINING.contains(word))
                    .collect(Collectors.toSet());
        }
        return words;
    }

    /** Its text with more or less of the food. A cook weighs 45 g, and not 47 g. */
    String scaledRoundly(double factor) {
        return measured()
                .scaled(measured()
                        .amount()
                        .filter(amount -> amount.unit().equals(Unit.GRAM) && amount.low() * factor >= 20)
                        .map(amount -> Math.rint(amount.low() * factor / 5) * 5 / amount.low())
                        .orElse(factor));
    }
}
