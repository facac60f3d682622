package dev.tadka.bench.ingest;

import dev.tadka.cookbook.JsonLines;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.ingestion.dedup.RecipeWords;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Any number of seeded recipes. As in real ones, a few foods and measures are nearly everywhere, which is what crowds
 * LSH buckets. One row in ten is a copy of an earlier row with one to three edits, such as a cook makes. They are
 * chosen with no regard to the threshold, so some copies end up too far from their original to be found.
 */
public final class SyntheticRecipes {
    private static final int COPY_EVERY = 10;
    private static final int MOST_EDITS = 3;
    private static final List<String> STAPLES = List.of(
            "salt", "water", "onion", "garlic", "olive oil", "sugar", "flour", "black pepper", "butter", "tomato");
    private static final List<String> MEASURES = List.of(
            "1 cup", "2 tbsp", "1 tsp", "200 g", "2", "1/2 cup", "a pinch of", "3 large", "100 ml", "a handful of");
    private static final List<String> CUTS =
            List.of("", "", "", ", chopped", ", to taste", ", finely sliced", ", grated", ", rinsed and drained");
    private static final List<String> DISHES =
            List.of("soup", "salad", "curry", "stew", "bake", "pie", "stir-fry", "bowl", "fritters", "pilaf");
    private static final List<String> PRAISE = List.of("Easy", "Quick", "Best", "Classic", "Simple");
    private static final List<String> REMARKS =
            List.of(" (optional)", ", or more if you like", ", at room temperature");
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

    public record Recipe(String title, List<String> ingredients, List<String> steps) {
        List<String> words() {
            return RecipeWords.of(title, ingredients, steps);
        }
    }

    /** @param similarity the exact Jaccard similarity of the two rows' words */
    record Copy(int row, int originalRow, double similarity) {}

    private enum Edit {
        PRAISE_THE_TITLE,
        ADD_A_FOOD,
        DROP_A_FOOD,
        SWAP_A_FOOD,
        ADD_A_REMARK
    }

    public Stream<Recipe> first(int count) {
        return IntStream.range(0, count).mapToObj(this::row);
    }

    public void write(int count, Path file) {
        try (JsonLines.Writer<Recipe> out = JsonLines.writer(file)) {
            first(count).forEach(out::write);
        }
    }

    List<Copy> copiesAmongTheFirst(int count) {
        return IntStream.range(0, count)
                .filter(row -> originalOf(row) != row)
                .mapToObj(row -> new Copy(row, originalOf(row), similarity(row(row), row(originalOf(row)))))
                .toList();
    }

    private static double similarity(Recipe one, Recipe other) {
        Set<String> either = new HashSet<>(one.words());
        either.addAll(other.words());
        return (double) (one.words().size() + other.words().size() - either.size()) / either.size();
    }

    private static int originalOf(int row) {
        if (row % COPY_EVERY != COPY_EVERY - 1) {
            return row;
        }
        // No row is copied twice. Two copies can each be near the original and far from one another, and then there is
        // no one right answer. So two runs of ten rows copy from one earlier run, each from four rows of its own.
        int run = row / COPY_EVERY;
        return run / 2 * COPY_EVERY + run % 2 * 4 + new SplittableRandom(-row).nextInt(4);
    }

    private Recipe row(int row) {
        Recipe original = original(new SplittableRandom(originalOf(row)));
        return originalOf(row) == row ? original : edited(original, new SplittableRandom(row));
    }

    private Recipe edited(Recipe original, RandomGenerator random) {
        String title = original.title();
        List<String> lines = new ArrayList<>(original.ingredients());
        for (int left = random.nextInt(1, MOST_EDITS + 1); left > 0; left--) {
            int at = random.nextInt(lines.size());
            switch (Edit.values()[random.nextInt(Edit.values().length)]) {
                case PRAISE_THE_TITLE -> title = pick(PRAISE, random) + " " + title;
                case ADD_A_FOOD -> lines.add(at, line(food(random), random));
                case DROP_A_FOOD -> lines.remove(at);
                case SWAP_A_FOOD -> lines.set(at, line(food(random), random));
                case ADD_A_REMARK -> lines.set(at, lines.get(at) + pick(REMARKS, random));
            }
        }
        return new Recipe(title, lines, original.steps());
    }

    private Recipe original(RandomGenerator random) {
        List<String> used = Stream.generate(() -> food(random))
                .distinct()
                .limit(random.nextInt(7, 14))
                .toList();
        return new Recipe(
                pick(used, random) + " and " + pick(used, random) + " " + pick(DISHES, random),
                used.stream().map(food -> line(food, random)).toList(),
                STEPS.stream()
                        .map(step -> step.formatted(pick(used, random), pick(used, random)))
                        .toList());
    }

    private static String line(String food, RandomGenerator random) {
        return pick(MEASURES, random) + " " + food + pick(CUTS, random);
    }

    /** Zipf's law: the chance of a food falls with its rank. */
    private String food(RandomGenerator random) {
        return foods.get((int) Math.pow(foods.size() + 1, random.nextDouble()) - 1);
    }

    private static String pick(List<String> choices, RandomGenerator random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
