package dev.tadka.diet.lexicon;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds a food by the consonants of its name, for a word that was spelt by ear. */
final class Soundalikes {
    private static final int FEWEST_CONSONANTS = 3;
    private static final int LENGTHS_APART = 2;

    private final Supplier<List<Ingredient>> foods;
    private @Nullable Map<String, List<Ingredient>> byConsonants;

    Soundalikes(Supplier<List<Ingredient>> foods) {
        this.foods = foods;
    }

    List<Ingredient> of(String word) {
        String key = consonants(word);
        return key.length() < FEWEST_CONSONANTS
                ? List.of()
                : index().getOrDefault(key, List.of()).stream()
                        .filter(food -> Math.abs(food.name().length() - word.length()) <= LENGTHS_APART)
                        .toList();
    }

    // Few requests need it, so it is not made while the lexicon loads.
    private synchronized Map<String, List<Ingredient>> index() {
        if (byConsonants == null) {
            byConsonants = foods.get().stream().collect(Collectors.groupingBy(food -> consonants(food.name())));
        }
        return byConsonants;
    }

    private static String consonants(String word) {
        var key = new StringBuilder();
        char before = ' ';
        for (char letter : Stems.of(word).replace('k', 'c').toCharArray()) {
            if (letter != before && (key.isEmpty() || "aeiouy".indexOf(letter) < 0)) {
                key.append(letter);
            }
            before = letter;
        }
        return key.toString();
    }
}
