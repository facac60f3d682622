package dev.tadka.cookbook.sense;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.amount.Amount;
import dev.tadka.cookbook.amount.Unit;
import dev.tadka.diet.lexicon.Lexicon;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Learns the lines of {@code bounds.txt} from sound recipes. */
public final class BoundsLearning {
    private static final int FEWEST_RECIPES = 12;
    private static final int FEWEST_FEATURED = 5;
    /** In grams or in percent. Below it, the weight of a spoonful is too rough to judge by. */
    private static final double LEAST_BOUND = 3;

    private static final int USUAL_SERVINGS = 4;
    private static final double GRAMS_IN_A_SERVING = 400;
    private static final List<Unit> HOUSEHOLD_UNITS = List.of(Unit.TSP, Unit.TBSP, Unit.CUP, Unit.EACH);

    private final Lexicon lexicon;
    private final Map<String, List<Use>> uses = new TreeMap<>();

    /** @param percent NaN where the dish's weight is not known */
    private record Use(double perServing, double percent, String unit, boolean featured) {}

    public BoundsLearning(Lexicon lexicon) {
        this.lexicon = lexicon;
    }

    public void learn(Answer answer, @Nullable Integer servings) {
        if (NamedDish.isConcentrate(answer.title())) {
            return;
        }
        ReadAnswer recipe = new ReadTexts(lexicon).answer(answer);
        double whole = recipe.grams();
        double people = servings != null ? servings : Math.max(USUAL_SERVINGS, whole / GRAMS_IN_A_SERVING);
        double toPercent = recipe.isWeighed() ? 100 / whole : Double.NaN;
        for (ListedFood food : recipe.foods()) {
            if (food.grams() > 0 && food.isPlain() && food.isMeasured()) {
                var use = new Use(
                        food.grams() / people,
                        food.grams() * toPercent,
                        unitOf(food),
                        food.is(FoodGroup.named("main")) && food.isAmong(recipe.featured()));
                Bounds.keys(food)
                        .forEach(key -> uses.computeIfAbsent(key, _ -> new ArrayList<>())
                                .add(use));
            }
        }
    }

    /** One line for each food and family that was seen often enough, in the order of their names. */
    public List<String> lines() {
        return uses.entrySet().stream()
                .filter(entry -> entry.getValue().size() >= FEWEST_RECIPES)
                .map(entry -> bounds(entry.getKey(), entry.getValue()).line())
                .toList();
    }

    private static Bounds bounds(String food, List<Use> uses) {
        double[] perServing = sorted(uses.stream().mapToDouble(Use::perServing));
        double[] percents = sorted(uses.stream().mapToDouble(Use::percent));
        double[] featured = sorted(uses.stream().filter(Use::featured).mapToDouble(Use::perServing));
        String unit = uses.stream().collect(groupingBy(Use::unit, TreeMap::new, counting())).entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
        return new Bounds(
                food,
                uses.size(),
                quantile(featured.length < FEWEST_FEATURED ? perServing : featured, 0.5),
                Math.max(LEAST_BOUND, bound(perServing)),
                percents.length < FEWEST_RECIPES ? 100 : Math.clamp(bound(percents), LEAST_BOUND, 100),
                unit);
    }

    /** Sound recipes scatter widely, so nonsense begins at a multiple of what most keep under. A few cures of pounds of salt must not lift it. */
    private static double bound(double[] sorted) {
        return Math.min(3 * quantile(sorted, 0.95), 8 * quantile(sorted, 0.75));
    }

    private static String unitOf(ListedFood food) {
        Unit unit = food.measured().amount().map(Amount::unit).orElseThrow();
        if (!HOUSEHOLD_UNITS.contains(unit)) {
            return switch (unit.kind()) {
                case VOLUME -> Unit.CUP.name();
                case WEIGHT -> Unit.GRAM.name();
                case COUNT -> Bounds.COUNTED;
            };
        }
        return unit.equals(Unit.EACH) ? Bounds.COUNTED : unit.name();
    }

    private static double[] sorted(DoubleStream values) {
        return values.filter(Double::isFinite).sorted().toArray();
    }

    private static double quantile(double[] sorted, double share) {
        return sorted[(int) Math.round(share * (sorted.length - 1))];
    }
}
