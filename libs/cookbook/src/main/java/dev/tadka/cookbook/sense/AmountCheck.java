package dev.tadka.cookbook.sense;

import dev.tadka.cookbook.sense.Nonsense.Kind;
import dev.tadka.diet.lexicon.Mention;
import dev.tadka.diet.reading.DataBlock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds each amount to its learned {@link Bounds}, and the dish to the proportions of {@code proportions.txt}. */
final class AmountCheck {
    /** Where nobody said how many will eat, an amount is wrong only if it is too much for a full table. */
    private static final int FULL_TABLE = 8;

    /** The weight of what is counted is a guess. */
    private static final int COUNTED_LEEWAY = 3;

    private static final int FEWEST_SERVINGS = 2;
    private static final double GRAMS_IN_A_SMALL_SERVING = 200;
    private static final double LEAST_GRAMS_TO_COMPARE = 150;
    private static final double LEAST_GRAMS_IN_A_MEAL = 60;
    private static final FoodGroup UNBOUNDED = FoodGroup.named("unbounded");
    private static final List<Proportion> PROPORTIONS = DataBlock.in(AmountCheck.class, "proportions.txt").stream()
            .map(Proportion::new)
            .toList();

    private AmountCheck() {}

    /** @param featured the foods of the title, of which a dish may have much */
    static Optional<Nonsense> of(ListedFood line, @Nullable Integer servings, String title, List<Mention> featured) {
        return NamedDish.isConcentrate(title) ? Optional.empty() : forServings(line, servings, FULL_TABLE, featured);
    }

    static List<Nonsense> of(ReadAnswer recipe, @Nullable Integer servings, List<NamedDish> dishes) {
        if (NamedDish.isConcentrate(recipe.answer().title())) {
            return List.of();
        }
        double whole = recipe.grams();
        boolean comparable = recipe.isWeighed() && whole >= LEAST_GRAMS_TO_COMPARE && !recipe.says("steeping");
        var found = new ArrayList<Nonsense>();
        for (ListedFood line : recipe.foods()) {
            forServings(
                            line,
                            servings,
                            Math.max(FULL_TABLE, (whole - line.grams()) / GRAMS_IN_A_SMALL_SERVING),
                            recipe.featured())
                    .or(() -> comparable && !line.isAmong(recipe.featured()) ? forBulk(line, whole) : Optional.empty())
                    .ifPresent(found::add);
        }
        if (comparable) {
            PROPORTIONS.forEach(rule -> rule.brokenBy(recipe, whole, dishes).ifPresent(found::add));
        }
        if (servings != null
                && recipe.isWeighed()
                && whole < servings * LEAST_GRAMS_IN_A_MEAL
                && dishes.stream().anyMatch(dish -> dish.is("meal"))) {
            found.add(new Nonsense(Kind.AMOUNT, "It makes far too little for " + servings + "."));
        }
        return found;
    }

    private static Optional<Nonsense> forServings(
            ListedFood line, @Nullable Integer servings, double otherwise, List<Mention> featured) {
        double people = servings == null ? otherwise : Math.max(FEWEST_SERVINGS, servings);
        double leeway = line.isByMeasure() ? (line.isAmong(featured) ? 2 : 1) : COUNTED_LEEWAY;
        return bounds(line)
                .filter(bounds -> line.grams() > bounds.most() * people * leeway)
                .map(_ -> tooMuch(line, line.name(), servings == null ? "one dish" : servings.toString()));
    }

    private static Optional<Nonsense> forBulk(ListedFood line, double whole) {
        return bounds(line)
                .filter(bounds ->
                        100 * line.grams() / whole > bounds.mostPercent() * (line.isByMeasure() ? 1 : COUNTED_LEEWAY))
                .map(_ -> tooMuch(line, line.name(), "the rest of the dish"));
    }

    private static Optional<Bounds> bounds(ListedFood line) {
        return !line.isPlain() || !line.isMeasured() || (line.is(UNBOUNDED) && !line.isDry()) || line.says("not-eaten")
                ? Optional.empty()
                : Bounds.of(line);
    }

    private static Nonsense tooMuch(ListedFood line, String what, String forWhat) {
        return new Nonsense(Kind.AMOUNT, line.text(), "That is far too much " + what + " for " + forWhat + ".");
    }

    private record Proportion(
            String name,
            FoodGroup foods,
            double percent,
            List<String> kinds,
            List<FoodGroup> beside,
            FoodGroup without) {
        Proportion(DataBlock block) {
            this(
                    block.heading(),
                    FoodGroup.of(block.labelled("foods:").getFirst()),
                    Double.parseDouble(block.labelled("percent:").getFirst()),
                    block.listed("in:"),
                    block.labelled("beside:").stream().map(FoodGroup::of).toList(),
                    FoodGroup.of(String.join(", ", block.labelled("without:"))));
        }

        Optional<Nonsense> brokenBy(ReadAnswer recipe, double whole, List<NamedDish> dishes) {
            List<ListedFood> lines = linesOf(foods, recipe).toList();
            boolean applies = (kinds.isEmpty()
                            || dishes.stream().anyMatch(dish -> kinds.stream().anyMatch(dish::is)))
                    && beside.stream()
                            .allMatch(group -> linesOf(group, recipe).findAny().isPresent())
                    && linesOf(without, recipe).findAny().isEmpty();
            return applies && lines.stream().mapToDouble(ListedFood::grams).sum() > whole * percent / 100
                    ? lines.stream()
                            .max(Comparator.comparingDouble(ListedFood::grams))
                            .map(line -> tooMuch(line, name, "the rest of the dish"))
                    : Optional.empty();
        }

        private static Stream<ListedFood> linesOf(FoodGroup group, ReadAnswer recipe) {
            return recipe.foods().stream().filter(line -> line.is(group) && line.isPlain() && !line.says("not-eaten"));
        }
    }
}
