package dev.tadka.bench.ingest;

import dev.tadka.bench.BenchmarkFailed;
import dev.tadka.bench.ingest.SyntheticRecipes.Recipe;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.ingestion.read.CollectedRecipes;
import dev.tadka.ingestion.read.ReadLimits;
import dev.tadka.ingestion.read.collection.CollectionReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Any number of recipes in the words of real ones. Each is a real recipe with the last ingredients of another. As large a
 * share of the lines is new as the real recipes have distinct lines, so that remembering lines gains no more than it would there.
 */
final class VariedRecipes {
    static final int COPY_EVERY = 10;

    private static final Pattern AMOUNT = Pattern.compile(
            "^[\\d\\p{No}][\\d\\p{No}/ .-]*(?:(?:cups?|t[a-z]+spoons?|tb?sp|g|ml|oz) )?(?:\\([^)]*\\) )?");
    private static final int MOST_TRIES = 50;

    private final List<Recipe> real;
    private final Variation ingredients;
    private final Variation steps;
    private final RandomGenerator random = new SplittableRandom(1);

    VariedRecipes(List<Recipe> real) {
        this.real = real;
        this.ingredients = new Variation(
                real.stream().flatMap(recipe -> recipe.ingredients().stream()).toList());
        this.steps = new Variation(
                real.stream().flatMap(recipe -> recipe.steps().stream()).toList());
    }

    /** Of the collections' forks and copies, one stands for all. */
    static VariedRecipes of(Path data) throws IOException {
        var found = new CollectedRecipes();
        new CollectionReader(ReadLimits.DEFAULTS).read(data, found);
        Map<String, Recipe> byTitle = new LinkedHashMap<>();
        found.recipes().stream()
                .filter(recipe ->
                        recipe.ingredients().size() > 3 && recipe.steps().size() > 1)
                .forEach(recipe -> byTitle.putIfAbsent(
                        recipe.title().toLowerCase(Locale.ROOT),
                        new Recipe(recipe.title(), recipe.ingredients(), recipe.steps())));
        if (byTitle.isEmpty()) {
            throw new BenchmarkFailed("There are no recipes in " + data + ".");
        }
        return new VariedRecipes(List.copyOf(byTitle.values()));
    }

    String describe() {
        return String.format(
                Locale.ROOT,
                "The text is that of %,d real recipes, of whose ingredient lines %.0f%% are distinct, and of whose steps %.0f%%.",
                real.size(),
                100 * ingredients.distinctShare,
                100 * steps.distinctShare);
    }

    /** The next recipes. Every tenth is a copy of one of the nine before it. */
    void write(int count, Path file) {
        var originals = new ArrayList<Recipe>();
        try (JsonLines.Writer<Recipe> out = JsonLines.writer(file)) {
            while (out.count() < count) {
                if (originals.size() == COPY_EVERY - 1) {
                    out.write(copied(pick(originals)));
                    originals.clear();
                } else {
                    originals.add(crossed(pick(real), pick(real)));
                    out.write(originals.getLast());
                }
            }
        }
    }

    private Recipe crossed(Recipe one, Recipe other) {
        Stream<String> added = other.ingredients().reversed().stream()
                .limit(Math.max(3, one.ingredients().size() / 3));
        return new Recipe(
                spliced(one.title(), other.title()),
                Stream.concat(one.ingredients().stream(), added)
                        .map(line -> ingredients.varied(line, () -> remeasured(line)))
                        .toList(),
                one.steps().stream()
                        .map(step -> steps.varied(step, () -> spliced(step, pick(one.steps()))))
                        .toList());
    }

    /** The food of one line, with the amount of another and the remark of a third. */
    private String remeasured(String line) {
        Matcher amount = AMOUNT.matcher(pick(ingredients.lines));
        String third = pick(ingredients.lines);
        return (amount.lookingAt() ? amount.group() : "")
                + AMOUNT.matcher(line).replaceFirst("")
                + (third.contains(", ") ? third.substring(third.lastIndexOf(", ")) : "");
    }

    /** As the forks of a collection differ: in nothing, or in the title's case, the amounts, a remark, or a step. */
    private Recipe copied(Recipe original) {
        List<String> lines = new ArrayList<>(original.ingredients());
        List<String> method = new ArrayList<>(original.steps());
        String title = original.title();
        switch (random.nextInt(5)) {
            case 0 -> title = title.toLowerCase(Locale.ROOT);
            case 1 -> lines.replaceAll(line -> line.replace("1/2", "½").replaceFirst("^1 ", "2 "));
            case 2 -> lines.add(lines.removeLast() + " (optional)");
            case 3 -> method.addFirst(method.removeFirst() + " " + method.removeFirst());
            default -> {}
        }
        return new Recipe(title, lines, method);
    }

    /** The first words of one line, and the last of another. */
    private String spliced(String start, String end) {
        List<String> first = List.of(start.split(" "));
        List<String> last = List.of(end.split(" "));
        return String.join(" ", first.subList(0, random.nextInt(first.size()) + 1)) + " "
                + String.join(" ", last.subList(random.nextInt(last.size()), last.size()));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static final class Variation {
        private final List<String> lines;
        private final Set<Integer> seen = new HashSet<>();
        private final double distinctShare;
        private long written;

        Variation(List<String> lines) {
            this.lines = lines;
            this.distinctShare = (double) lines.stream().distinct().count() / lines.size();
        }

        String varied(String line, Supplier<String> another) {
            boolean fresh = seen.size() < distinctShare * ++written;
            String result = line;
            for (int tries = 0; !seen.add(result.hashCode()) && fresh && tries < MOST_TRIES; tries++) {
                result = another.get();
            }
            return result;
        }
    }
}
