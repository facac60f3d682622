package dev.tadka.cookbook.search;

import dev.tadka.diet.lexicon.FoodOrigin;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Kind;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A food of the lexicon, and the part that lists.txt gives it.
 *
 * @param names its own key and those of all that it is a kind of, nearest first
 */
record Food(Ingredient ingredient, List<String> names, boolean seasoning, boolean staple, boolean produce) {
    static final String VEGETABLE = "vegetable";

    static Food of(Ingredient ingredient) {
        Stream<String> families = ingredient.families().stream();
        if (plays(ingredient, "extracts")) {
            families = families.filter(Glossary.listed("extracts")::contains);
        }
        List<String> names = Stream.concat(Stream.of(ingredient.name()), families)
                .map(IndexWords::stems)
                .toList();
        boolean staple = names.stream().anyMatch(Glossary.listed("staples")::contains);
        return new Food(ingredient, names, plays(ingredient, "seasonings"), staple, plays(ingredient, "produce"));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Food food && ingredient.equals(food.ingredient);
    }

    @Override
    public int hashCode() {
        return ingredient.hashCode();
    }

    String key() {
        return names.getFirst();
    }

    /** Whether, when it is left over, it has been cooked. */
    boolean isEatenCooked() {
        return ingredient.kind() == Kind.DISH
                || Stream.of("dal", "rice", "kidney bean", "chickpea").anyMatch(names::contains)
                || isMeat();
    }

    boolean isProtein() {
        return !seasoning && (isMeat() || plays(ingredient, "proteins"));
    }

    boolean isMeat() {
        return !ingredient.origins().stream().allMatch(FoodOrigin::isVegetarian);
    }

    /** Whether a recipe with this food has what she calls the other: toor dal is dal, and rice will do for basmati. */
    boolean meets(Food wanted) {
        return names.contains(wanted.key())
                || (Glossary.listed("general").contains(key()) && wanted.names().indexOf(key()) == 1);
    }

    /** From 0 to 1: how well the other would take this one's place in the pan. */
    double likeness(Food other) {
        if (isMeat() != other.isMeat() || seasoning != other.seasoning()) {
            return 0;
        }
        long shared = names.stream().filter(other.names()::contains).count();
        double kin = (double) shared / Math.max(names.size(), other.names().size());
        return Math.min(
                1,
                kin
                        + ((produce && other.produce())
                                        || (plays(ingredient, "flours") && plays(other.ingredient(), "flours"))
                                ? 0.4
                                : 0));
    }

    static boolean plays(Ingredient ingredient, String part) {
        return Glossary.listed(part).stream().anyMatch(ingredient::isANamed);
    }
}
