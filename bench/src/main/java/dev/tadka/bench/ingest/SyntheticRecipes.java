package dev.tadka.bench.ingest;

import dev.tadka.cookbook.JsonLines;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Lexicon;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Any number of seeded recipes. As in real ones, a few foods and measures are nearly everywhere, which is what crowds
 * LSH buckets. One row in ten is an edited copy of an earlier row.
 */
public final class SyntheticRecipes {
    private static final int COPY_EVERY = 10;
    private static final List<String> STAPLES = List.of(
            "salt", "water", "onion", "garlic", "olive oil", "sugar", "flour", "black pepper", "butter", "tomato");
    private static final List<String> MEASURES = List.of(
            "1 cup", "2 tbsp", "1 tsp", "200 g", "2", "1/2 cup", "a pinch of", "3 large", "100 ml", "a handful of");
    private static final List<String> CUTS =
            List.of("", "", "", ", chopped", ", to taste", ", finely sliced", ", grated", ", rinsed and drained");
    private static final List<String> DISHES =
            List.of("soup", "salad", "curry", "stew", "bake", "pie", "stir-fry", "bowl", "fritters", "pilaf");
    private static final List<String> PRAISE = List.of("Easy", "Quick", "Best", "Classic", "Simple");
    private static final List<String> STEPS = List.of(
            "Warm the %s in a wide pan over a medium heat, then add the %s.",
            "Stir in the %s and cook for five minutes, until the %s begins to soften.",
            "Mix the %s with the %s in a bowl, and leave to stand.",
            "Add the %s, cover, and simmer gently until the %s is tender.",
            "Scatter the %s over the %s and serve while hot.");

    private final List<String> foods;

    public SyntheticRecipes() {
        List<String> names = new ArrayList<>(
                Lexicon.builtIn().ingredients().stream().map(Ingredient::name).toList());
        Collections.shuffle(names, new Random(1));
        foods = Stream.concat(STAPLES.stream(), names.stream()).distinct().toList();
    }

    record Recipe(String title, List<String> ingredients, List<String> steps) {}

    Stream<Recipe> first(int count) {
        return IntStream.range(0, count).mapToObj(this::row);
    }

    public void write(int count, Path file) {
        try (JsonLines.Writer<Recipe> out = JsonLines.writer(file)) {
            first(count).forEach(out::write);
        }
    }

    /** The copies among the first rows, and the rows that they were made from. */
    static BitSet rowsWithACopy(int count) {
        BitSet rows = new BitSet();
        IntStream.range(0, count).filter(row -> originalOf(row) != row).forEach(row -> {
            rows.set(row);
            rows.set(originalOf(row));
        });
        return rows;
    }

    private static int originalOf(int row) {
        if (row % COPY_EVERY != COPY_EVERY - 1) {
            return row;
        }
        int earlier = new SplittableRandom(-row).nextInt(row);
        return earlier % COPY_EVERY == COPY_EVERY - 1 ? earlier - 1 : earlier;
    }

    private Recipe row(int row) {
        Recipe original = original(new SplittableRandom(originalOf(row)));
        if (originalOf(row) == row) {
            return original;
        }
        String title = PRAISE.get(row / COPY_EVERY % PRAISE.size()) + " " + original.title();
        return new Recipe(title, original.ingredients().reversed(), original.steps());
    }

    private Recipe original(RandomGenerator random) {
        List<String> used = Stream.generate(() -> food(random))
                .distinct()
                .limit(random.nextInt(7, 14))
                .toList();
        return new Recipe(
                pick(used, random) + " and " + pick(used, random) + " " + pick(DISHES, random),
                used.stream()
                        .map(food -> pick(MEASURES, random) + " " + food + pick(CUTS, random))
                        .toList(),
                STEPS.stream()
                        .map(step -> step.formatted(pick(used, random), pick(used, random)))
                        .toList());
    }

    /** Zipf's law: the chance of a food falls with its rank. */
    private String food(RandomGenerator random) {
        return foods.get((int) Math.pow(foods.size() + 1, random.nextDouble()) - 1);
    }

    private static String pick(List<String> choices, RandomGenerator random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
