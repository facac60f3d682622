package dev.tadka.bench.search;

import dev.tadka.bench.ingest.SyntheticRecipes;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.cookbook.search.StoredCorpus;
import dev.tadka.system.Sha256;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Synthetic recipes with seeded tags, diets and times. So few values make every search weigh a large share of them. */
final class SyntheticCorpus {
    private static final String RECIPES = "recipes.jsonl";
    private static final CorpusRecipe.Source SOURCE = new CorpusRecipe.Source(RECIPES, null, "jsonl", null, null, null);
    private static final List<String> DIETS = List.of("vegan", "vegetarian", "non_vegetarian");
    private static final List<List<String>> TAGS = List.of(
            List.of("Indian", "Punjabi", "South Indian", "Italian", "Chinese", "Mexican"),
            List.of("main", "main", "side", "breakfast", "snack", "dessert"),
            List.of("lunch", "dinner", "lunchbox", "party"),
            List.of("kids", "light", "healthy", "high protein", "comfort food", "sick day", "spicy", "rainy day"));

    private SyntheticCorpus() {}

    static void write(int count, Path folder) {
        var random = new SplittableRandom(1);
        try (JsonLines.Writer<CorpusRecipe> out = JsonLines.writer(folder.resolve(RECIPES))) {
            new SyntheticRecipes().first(count).forEach(recipe -> {
                var time = new RecipeDetails.Time("Total time", 5 * random.nextInt(2, 20) + " min");
                out.write(new CorpusRecipe(
                        Long.toString(out.count()),
                        recipe.title(),
                        recipe.ingredients(),
                        recipe.steps(),
                        pick(DIETS, random),
                        List.of(),
                        null,
                        SOURCE,
                        List.of(),
                        List.of(),
                        "4",
                        TAGS.stream().map(choices -> pick(choices, random)).toList(),
                        new RecipeDetails(null, List.of(), List.of(time), List.of(), List.of())));
            });
        }
    }

    static StoredCorpus in(Path folder) throws IOException {
        String hash = Sha256.of(folder.resolve(RECIPES));
        return new StoredCorpus(hash, folder, Map.of(RECIPES, hash));
    }

    private static String pick(List<String> choices, RandomGenerator random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
