package dev.tadka.cookbook.search;

import static java.util.Objects.requireNonNull;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Kind;
import dev.tadka.diet.lexicon.Origin;
import dev.tadka.diet.reading.DataBlock;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A food of the lexicon, and the part that foods.txt gives it.
 *
 * @param names its own key and those of all that it is a kind of, nearest first
 */
record Food(Ingredient ingredient, List<String> names, boolean seasoning, boolean staple, boolean produce) {
    private static final Map<String, List<String>> PARTS = DataBlock.in(Food.class, "foods.txt").stream()
            .collect(Collectors.toMap(
                    DataBlock::heading,
                    block -> List.of(String.join(", ", block.lines()).split(", "))));

    static Food of(Ingredient ingredient) {
        Stream<String> families = ingredient.families().stream();
        if (plays(ingredient, "extracts")) {
            families = families.filter(part("extracts")::contains);
        }
        List<String> names = Stream.concat(Stream.of(ingredient.name()), families)
                .map(Words::stems)
                .toList();
        boolean staple = plays(ingredient, "staples") && !ingredient.isANamed("poha") && !ingredient.isANamed("besan");
        return new Food(ingredient, names, plays(ingredient, "seasonings"), staple, plays(ingredient, "produce"));
    }

    String key() {
        return names.getFirst();
    }

    boolean isMeat() {
        return !ingredient.origins().stream().allMatch(Origin::isVegetarian);
    }

    /** Whether a recipe with this food has what she calls the other: toor dal is dal, and rice will do for basmati. */
    boolean meets(Food wanted) {
        return names.contains(wanted.key())
                || (ingredient.kind() == Kind.FOOD && wanted.names().indexOf(key()) == 1);
    }

    /** From 0 to 1: how well the other would take this one's place in the pan. */
    double likeness(Food other) {
        if (isMeat() != other.isMeat() || seasoning != other.seasoning()) {
            return 0;
        }
        long shared = names.stream().filter(other.names()::contains).count();
        double kin = (double) shared / Math.max(names.size(), other.names().size());
        return Math.min(1, kin + (produce && other.produce() ? 0.4 : 0));
    }

    static List<String> part(String heading) {
        return requireNonNull(PARTS.get(heading));
    }

    private static boolean plays(Ingredient ingredient, String part) {
        return part(part).stream().anyMatch(ingredient::isANamed);
    }
}
