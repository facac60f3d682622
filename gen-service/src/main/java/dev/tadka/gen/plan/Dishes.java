package dev.tadka.gen.plan;

import dev.tadka.contract.gen.DatasetTemplates.Words;
import dev.tadka.cookbook.CorpusRecipe;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.stream.Stream;

/** Picks the recipes that a dataset draws on. */
public final class Dishes {
    /** Bounds the heap whatever the corpus's size. A larger corpus is sampled by the seed. */
    private static final int MOST = 30_000;

    private Dishes() {}

    /** The whole recipes among these, in a seeded order. */
    public static List<Dish> sample(Stream<CorpusRecipe> recipes, Words words, Seeds seeds) {
        record Ranked(long rank, Dish dish) {}
        Comparator<Ranked> byRank = Comparator.comparingLong(Ranked::rank);
        var kept = new PriorityQueue<>(byRank.reversed());
        var regions = new Names(words.regions());
        var cuisines = new Names(words.cuisines());
        var kinds = new Names(words.dishes());
        recipes.filter(recipe -> recipe.duplicateOf() == null && recipe.answer().complete())
                .forEach(recipe -> {
                    kept.add(new Ranked(seeds.of("dish", recipe.id()), describe(recipe, regions, cuisines, kinds)));
                    if (kept.size() > MOST) {
                        kept.remove();
                    }
                });
        return kept.stream().sorted(byRank).map(Ranked::dish).toList();
    }

    private static Dish describe(CorpusRecipe recipe, Names regions, Names cuisines, Names kinds) {
        String title = Names.padded(recipe.title());
        List<String> tags = recipe.tags().stream().map(Names::padded).toList();
        String labels = title + String.join("|", tags);
        Optional<String> region = regions.within(labels);
        // A title's last word says what the dish is; an earlier one may not, as in "Curry Leaf Rice".
        String kind = kinds.ending(title)
                .or(() ->
                        tags.stream().flatMap(tag -> kinds.ending(tag).stream()).findFirst())
                .orElse("dish");
        return new Dish(
                recipe.id(),
                recipe.answer(),
                recipe.diet(),
                recipe.allergens(),
                region.or(() -> cuisines.within(labels)).orElse(""),
                region.isPresent(),
                kind);
    }
}
