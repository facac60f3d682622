package dev.tadka.cookbook.sense;

import static java.util.stream.Collectors.toMap;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.reading.DataBlock;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How much of a food published recipes use: one line of {@code bounds.txt}, which {@link BoundsLearning} writes.
 *
 * @param recipes how many it was learned from
 * @param usual the median grams for one serving; for a main food, in the dishes that are named for it
 * @param most the most grams for one serving that still makes sense
 * @param mostPercent the same, as a share of the dish's weight
 * @param unit the one that it is most often measured in
 */
record Bounds(String food, int recipes, double usual, double most, double mostPercent, String unit) {
    static final String COUNTED = "each";

    private static final List<String> PLANT_MILKS = List.of("plant milk", "oat milk", "almond milk", "soy milk");
    private static final List<String> SWEET_JUICES = List.of("orange juice", "apple juice", "pineapple juice");
    private static final FoodGroup DRIED_TO_A_SEASONING = FoodGroup.named("dried-to-a-seasoning");

    /** Those of the line's food, or else of its nearest family. */
    static Optional<Bounds> of(ListedFood line) {
        // Oat milk and orange juice are poured as milk is, and their nearest families are the oat and the citrus.
        Ingredient food = line.food();
        boolean poured =
                food != null && (PLANT_MILKS.stream().anyMatch(food::isANamed) || SWEET_JUICES.contains(food.name()));
        return (poured ? List.of("milk") : keys(line))
                .stream()
                        .flatMap(key -> Stream.ofNullable(Shipped.BY_FOOD.get(key)))
                        .findFirst();
    }

    /** The food and its families, nearest first. Ground coriander is kept apart from the leaves. */
    static List<String> keys(ListedFood line) {
        Ingredient food = line.food();
        if (food == null) {
            return List.of();
        }
        String form = line.is(DRIED_TO_A_SEASONING) && line.isDry() ? "dry " : "";
        return Stream.concat(Stream.of(food.name()), food.families().stream())
                .map(name -> form + name)
                .toList();
    }

    String line() {
        return String.format(
                Locale.ROOT, "%s, %d, %.2f, %.1f, %.1f, %s", food, recipes, usual, most, mostPercent, unit);
    }

    private static Bounds parse(String line) {
        List<String> cells = List.of(line.split(", "));
        return new Bounds(
                cells.get(0),
                Integer.parseInt(cells.get(1)),
                Double.parseDouble(cells.get(2)),
                Double.parseDouble(cells.get(3)),
                Double.parseDouble(cells.get(4)),
                cells.get(5));
    }

    private static final class Shipped {
        static final Map<String, Bounds> BY_FOOD = DataBlock.in(Bounds.class, "bounds.txt").stream()
                .map(block -> parse(block.heading()))
                .collect(toMap(Bounds::food, bounds -> bounds));
    }
}
