package dev.tadka.cookbook;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.stream.Stream;

/**
 * Ranks a corpus's recipes by how near they are to a request, with BM25 over title, tags, diet and ingredients. It
 * knows words, not rules: the caller takes the first recipe that passes the checker. Immutable and safe to share.
 */
public final class RecipeIndex {
    private static final double SATURATION = 1.2;
    private static final double LENGTH_PENALTY = 0.5;
    private static final int TITLE_WEIGHT = 3;

    private final List<CorpusRecipe> recipes;
    private final Map<String, Postings> postings = new HashMap<>();
    private final int[] lengths;
    private final double meanLength;

    private RecipeIndex(List<CorpusRecipe> recipes) {
        this.recipes = List.copyOf(recipes);
        this.lengths = new int[recipes.size()];
        for (int position = 0; position < lengths.length; position++) {
            for (var word : wordCounts(this.recipes.get(position)).entrySet()) {
                postings.computeIfAbsent(word.getKey(), _ -> new Postings()).add(position, word.getValue());
                lengths[position] += word.getValue();
            }
        }
        this.meanLength = Arrays.stream(lengths).average().orElse(1);
    }

    public static RecipeIndex of(List<CorpusRecipe> recipes) {
        return new RecipeIndex(recipes);
    }

    /** Indexes a corpus's {@code recipes.jsonl}. */
    public static RecipeIndex read(Path recipesFile) {
        return of(JsonLines.readAll(recipesFile, CorpusRecipe.class));
    }

    public int size() {
        return recipes.size();
    }

    /**
     * Every recipe, nearest first and ranked only as far as it is read. Ties keep the corpus's order, so recipes that
     * share no word with the request come last.
     */
    public Stream<CorpusRecipe> nearest(String request) {
        double[] scores = scores(request);
        var ranking = new PriorityQueue<Integer>(Comparator.<Integer>comparingDouble(position -> -scores[position])
                .thenComparing(Comparator.naturalOrder()));
        for (int position = 0; position < scores.length; position++) {
            ranking.add(position);
        }
        return Stream.generate(ranking::remove).limit(scores.length).map(recipes::get);
    }

    private double[] scores(String request) {
        double[] scores = new double[recipes.size()];
        for (String word : new LinkedHashSet<>(SearchWords.wantedBy(request))) {
            Postings found = postings.get(word);
            if (found == null) {
                continue;
            }
            double rarity = Math.log(1 + (recipes.size() - found.size + 0.5) / (found.size + 0.5));
            for (int i = 0; i < found.size; i++) {
                int position = found.positions[i];
                double length = 1 - LENGTH_PENALTY + LENGTH_PENALTY * lengths[position] / meanLength;
                scores[position] +=
                        rarity * found.counts[i] * (SATURATION + 1) / (found.counts[i] + SATURATION * length);
            }
        }
        return scores;
    }

    private static Map<String, Integer> wordCounts(CorpusRecipe recipe) {
        var counts = new HashMap<String, Integer>();
        SearchWords.of(recipe.title()).forEach(word -> counts.merge(word, TITLE_WEIGHT, Integer::sum));
        Stream.of(recipe.tags(), recipe.ingredients(), dietWords(recipe))
                .flatMap(List::stream)
                .flatMap(text -> SearchWords.of(text).stream())
                .forEach(word -> counts.merge(word, 1, Integer::sum));
        return counts;
    }

    private static List<String> dietWords(CorpusRecipe recipe) {
        return switch (recipe.diet()) {
            case "vegan" -> List.of("vegan", "vegetarian");
            case "vegetarian" -> List.of("vegetarian");
            default -> List.of();
        };
    }

    /** The recipes that hold one word, and how often each does. */
    private static final class Postings {
        private int[] positions = new int[2];
        private int[] counts = new int[2];
        private int size;

        void add(int position, int count) {
            if (size == positions.length) {
                positions = Arrays.copyOf(positions, size * 2);
                counts = Arrays.copyOf(counts, size * 2);
            }
            positions[size] = position;
            counts[size++] = count;
        }
    }
}
