package dev.tadka.bench.diet;

import java.util.List;
import java.util.regex.Pattern;

/** Finds the plainest animal foods of an ingredient list without the lexicon, so that the tagger cannot pick its own test. */
final class AnimalWords {
    private static final Pattern ANIMAL_FOOD = Pattern.compile(
            "(?<!(?:vegan|vegetarian|mushroom|soy|soya|oat|rice|coconut|almond|cashew|peanut|nut|flax|cocoa) )"
                    + "\\b(?:honey|butter|ghee|cream|milk|yogh?urt|kefir|cheese|queso|eggs?|beef|pork|bacon|chicken|fish"
                    + "|oyster sauce)\\b(?! (?:beans?|lettuce|of tartar|replacer))",
            Pattern.CASE_INSENSITIVE);

    private AnimalWords() {}

    static boolean areIn(List<String> ingredients) {
        return ingredients.stream().anyMatch(line -> ANIMAL_FOOD.matcher(line).find());
    }
}
