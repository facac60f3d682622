package dev.tadka.gen.plan;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Kind;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.Mention;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What a cook would ask for a dish by: its foods without the staples, those in the title first. For one thread. */
final class MainIngredients {
    private static final int MOST = 8;

    private final Lexicon lexicon;
    private final List<Ingredient> staples;
    private final Map<String, List<String>> byDish = new HashMap<>();

    MainIngredients(Lexicon lexicon, List<String> staples) {
        this.lexicon = lexicon;
        this.staples =
                staples.stream().flatMap(name -> lexicon.find(name).stream()).toList();
    }

    List<String> of(SourceDish dish) {
        return byDish.computeIfAbsent(dish.id(), _ -> read(dish));
    }

    private List<String> read(SourceDish dish) {
        List<Ingredient> inTitle = lexicon.mentions(dish.recipe().title()).stream()
                .map(Mention::ingredient)
                .toList();
        var seen = new HashSet<Ingredient>();
        return dish.recipe().ingredients().stream()
                .flatMap(line ->
                        lexicon.readIngredientLine(line).mentions().stream().limit(1))
                .filter(mention -> mention.ingredient().kind() == Kind.FOOD)
                .filter(mention -> staples.stream().noneMatch(mention.ingredient()::isA))
                .filter(mention -> seen.add(mention.ingredient()))
                .sorted(Comparator.comparing(mention -> inTitle.stream().noneMatch(mention.ingredient()::isA)))
                .limit(MOST)
                .map(mention -> mention.text().toLowerCase(Locale.ROOT))
                .toList();
    }
}
