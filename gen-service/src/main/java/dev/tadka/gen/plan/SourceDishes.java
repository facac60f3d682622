package dev.tadka.gen.plan;

import dev.tadka.contract.gen.DatasetTemplates.Words;
import dev.tadka.cookbook.CorpusRecipe;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.stream.Stream;

/** Picks the recipes that a dataset draws on. */
public final class SourceDishes {
    /** Bounds the heap whatever the corpus's size. A larger corpus is sampled by the seed. */
    private static final int MOST = 30_000;

    private SourceDishes() {}

    /** The whole recipes among these, in a seeded order. */
    public static List<SourceDish> sample(Stream<CorpusRecipe> recipes, Words words, Seeds seeds) {
        record Ranked(long rank, SourceDish dish) {}
        Comparator<Ranked> byRank = Comparator.comparingLong(Ranked::rank);
        var kept = new PriorityQueue<>(byRank.reversed());
        var regions = new NameFinder(words.regions());
        var cuisines = new NameFinder(words.cuisines());
        var kinds = new NameFinder(words.dishes());
        recipes.filter(recipe -> recipe.duplicateOf() == null && recipe.answer().complete())
                .forEach(recipe -> {
                    kept.add(new Ranked(seeds.of("dish", recipe.id()), describe(recipe, regions, cuisines, kinds)));
                    if (kept.size() > MOST) {
                        kept.remove();
                    }
                });
        return kept.stream().sorted(byRank).map(Ranked::dish).toList();
    }

    private static SourceDish describe(CorpusRecipe recipe, NameFinder regions, NameFinder cuisines, NameFinder kinds) {
        String title = NameFinder.padded(recipe.title());
        List<String> tags = recipe.tags().stream().map(NameFinder::padded).toList();
        String labels = title + String.join("|", tags);
        Optional<String> region = regions.within(labels);
        // A title's last word says what the dish is; an earlier one may not, as in "Curry Leaf Rice".
        String kind = kinds.ending(title)
                .or(() ->
                        tags.stream().flatMap(tag -> kinds.ending(tag).stream()).findFirst())
                .orElse("dish");
        return new SourceDish(
                recipe.id(),
                recipe.answer(),
                recipe.diet(),
                recipe.allergens(),
                region.or(() -> cuisines.within(labels)).orElse(""),
                region.isPresent(),
                kind);
    }
}
