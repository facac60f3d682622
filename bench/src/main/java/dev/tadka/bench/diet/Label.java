package dev.tadka.bench.diet;

import dev.tadka.diet.Diet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a source says of a name or a recipe. The lexicon has no part in it. */
enum Label {
    VEGAN,
    /** Vegetarian, and perhaps vegan too. */
    VEGETARIAN,
    /** Not vegan, and perhaps vegetarian. */
    NOT_VEGAN,
    MEAT_OR_FISH;

    private static final Pattern FLESH_TAG = Pattern.compile("(recipes (using|with|for) )?(ground )?"
            + "(meat|beef|veal|pork|bacon|ham|sausage|lamb|mutton|goat|chicken|turkey|duck|poultry"
            + "|fish|seafood|salmon|tuna|anchovy|shrimp|crab)( meat)?( recipes)?");

    /** The label that a recipe's tags give it. Tags that say both "vegan" and "chicken" give none. */
    static Optional<Label> ofTags(List<String> tags) {
        List<String> plain =
                tags.stream().map(tag -> tag.toLowerCase(Locale.ROOT).strip()).toList();
        boolean flesh = plain.stream().anyMatch(tag -> FLESH_TAG.matcher(tag).matches());
        boolean vegan = plain.stream().anyMatch(tag -> tag.startsWith("vegan"));
        boolean vegetarian = vegan || plain.stream().anyMatch(tag -> tag.startsWith("vegetarian"));
        if (flesh == vegetarian) {
            return Optional.empty();
        }
        if (flesh) {
            return Optional.of(MEAT_OR_FISH);
        }
        return Optional.of(vegan ? VEGAN : VEGETARIAN);
    }

    boolean isMissedBy(Diet diet) {
        return switch (this) {
            case VEGAN -> diet != Diet.VEGAN;
            case VEGETARIAN -> diet != Diet.VEGAN && diet != Diet.VEGETARIAN;
            case NOT_VEGAN -> diet == Diet.VEGAN;
            case MEAT_OR_FISH -> diet == Diet.VEGAN || diet == Diet.VEGETARIAN;
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
