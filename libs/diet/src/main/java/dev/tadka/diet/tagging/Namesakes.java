package dev.tadka.diet.tagging;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.Wording;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Tells by the rest of one recipe whether a drumstick is a pod or a leg, and a lady finger okra or a biscuit. */
final class Namesakes {
    private final String title;
    private final List<String> ingredients;
    private final List<String> steps;
    private final Map<String, Boolean> verdicts = new HashMap<>();

    Namesakes(String title, List<String> ingredients, List<String> steps) {
        this.title = title;
        this.ingredients = ingredients;
        this.steps = steps;
    }

    boolean meansThePlant(Ingredient food, String line) {
        String name = food.name();
        if (!TaggingCues.has(name + ": plant")) {
            return false;
        }
        Cues animal = TaggingCues.named(name + ": animal");
        return verdicts.computeIfAbsent(line, _ -> {
                    Wording own = Wording.plain(line);
                    return TaggingCues.named(name + ": plant on its line").anywhereIn(own) && !animal.anywhereIn(own);
                })
                || verdicts.computeIfAbsent(
                        name + ": plant", cues -> isInRecipe(TaggingCues.named(cues)) && !isInRecipe(animal));
    }

    private boolean isInRecipe(Cues cues) {
        return Stream.of(List.of(title), ingredients, steps)
                .flatMap(List::stream)
                .anyMatch(text -> cues.anywhereIn(Wording.plain(text)));
    }
}
