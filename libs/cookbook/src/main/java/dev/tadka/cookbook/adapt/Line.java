package dev.tadka.cookbook.adapt;

import dev.tadka.cookbook.amount.Densities;
import dev.tadka.cookbook.amount.MeasuredLine;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Kind;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.Mention;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A line of the ingredient list.
 *
 * @param place its index in the original list, or that of the line that it was put beside
 */
record Line(String text, List<Mention> mentions, int place) {
    private static final Set<String> JOINING = Set.of("and", "or", "of", "the", "a", "for", "to", "in", "with", "plus");

    static Line read(String text, int place, Lexicon lexicon) {
        return new Line(text, lexicon.readIngredientLine(text).mentions(), place);
    }

    Optional<Ingredient> food() {
        return head().map(Mention::ingredient);
    }

    /** The first food, unless it only describes the next: the vanilla of "vanilla ice cream". */
    Optional<Mention> head() {
        if (mentions.size() > 1 && mentions.get(1).start() == mentions.getFirst().end() + 1) {
            Ingredient next = mentions.get(1).ingredient();
            if (next.kind() == Kind.FOOD && !mentions.getFirst().ingredient().isA(next) && !next.isANamed("juice")) {
                return Optional.of(mentions.get(1));
            }
        }
        return mentions.stream().findFirst();
    }

    /** Whether its food is one of these, or a kind of one. */
    boolean is(String... families) {
        return food().filter(food -> Foods.isAny(food, families)).isPresent();
    }

    /** False for "salt and pepper" and "butter or oil". */
    boolean hasOneFood() {
        return !mentions.isEmpty()
                && IntStream.range(1, mentions.size())
                        .allMatch(at ->
                                mentions.get(at).start() <= mentions.get(at - 1).end() + 1
                                        || Foods.isAny(mentions.get(at).ingredient(), "water", "juice")
 || text.matches(".*, [a-z ]*(stirred|tossed) (with|in) .*")
                                        || mentions.get(at)
                                                .ingredient()
                                                .equals(mentions.getFirst().ingredient()));
    }

    MeasuredLine measured() {
        return MeasuredLine.parse(text);
    }

    OptionalDouble grams(Lexicon lexicon) {
        return Densities.grams(measured(), lexicon);
    }

    /** "Ripe tomatoes", of "3 ripe tomatoes, chopped". */
    String name() {
        return measured().food().split(",| \\(", 2)[0].strip();
    }

    /** The shortest name that a cook would know it by: "tomatoes". */
    String shortName() {
        String name = name();
        String food = head().map(each -> each.text().toLowerCase(Locale.ROOT)).orElse(name);
        if (is("garlic") && food.contains("clove")) {
 return "garlic";
 }
        return is("spice", "herb") && name.split(" ").length <= 3 && !name.matches("\\w+ed .*|fresh .*") ? name : food;
    }

    /** ", chopped", or nothing. */
    String preparation() {
        String food = measured().food();
        return food.contains(",") ? food.substring(food.indexOf(',')) : "";
    }

    /** The words that a step may use in naming it. */
    Set<String> words() {
        var words = new HashSet<String>();
        Stream.concat(
                        Stream.of(name().split("[ -]")),
                        mentions.stream().limit(2).map(Mention::text))
                .map(word -> word.toLowerCase(Locale.ROOT))
                .filter(word -> !JOINING.contains(word) && (hasOneFood() || mentions.isEmpty()))
                .forEach(words::add);
        return words;
    }
}
