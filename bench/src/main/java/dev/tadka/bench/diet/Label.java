package dev.tadka.bench.diet;

import dev.tadka.diet.Diet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a source says of a name or a recipe. The lexicon has no part in it. */
enum Label {
    VEGAN,
    /** Vegetarian, and perhaps vegan too. */
    VEGETARIAN,
    /** Not vegan, and perhaps vegetarian. */
    NOT_VEGAN,
    MEAT_OR_FISH,
    /** Its author calls it vegan, and lists an animal food. */
    VEGAN_IN_NAME,
    /** Of any diet, and tagged as Indian. */
    INDIAN;

    private static final Pattern FLESH_TAG = Pattern.compile("(recipes (using|with|for) )?(ground )?"
            + "(meat|beef|veal|pork|bacon|ham|sausage|lamb|mutton|goat|chicken|turkey|duck|poultry"
            + "|fish|seafood|salmon|tuna|anchovy|shrimp|crab)( meat)?( recipes)?");

    private static final Pattern INDIAN_TAG = Pattern.compile("\\bindian?\\b", Pattern.CASE_INSENSITIVE);

    /** A recipe's labels: one for its diet and one for its country, or fewer. */
    static List<Label> of(List<String> tags, List<String> ingredients) {
        Stream<Label> diet = ofTags(tags).stream()
                .map(label -> label == VEGAN && AnimalWords.areIn(ingredients) ? VEGAN_IN_NAME : label);
        boolean indian = tags.stream().anyMatch(tag -> INDIAN_TAG.matcher(tag).find());
        return Stream.concat(diet, indian ? Stream.of(INDIAN) : Stream.empty()).toList();
    }

    /** Tags that say both "vegan" and "chicken" give no diet. */
    private static Optional<Label> ofTags(List<String> tags) {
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
            case NOT_VEGAN, VEGAN_IN_NAME -> diet == Diet.VEGAN;
            case MEAT_OR_FISH -> diet == Diet.VEGAN || diet == Diet.VEGETARIAN;
            case INDIAN -> diet == Diet.UNCERTAIN;
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
