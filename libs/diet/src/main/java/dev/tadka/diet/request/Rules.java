package dev.tadka.diet.request;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.wording.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** What a request rules out, looked up in a lexicon. */
public final class Rules {
    private final CookRequest request;
    private final List<Avoided> avoided = new ArrayList<>();
    private final List<List<String>> ownWords = new ArrayList<>();
    private final List<Ingredient> allowed;

    private record Avoided(String words, Ingredient ingredient, boolean isAllergy) {}

    public Rules(Lexicon lexicon, CookRequest request) {
        this.request = request;
        this.allowed = request.allowed().stream()
                .flatMap(words -> lexicon.find(words).stream())
                .toList();
        for (String words : request.avoided()) {
            boolean isAllergy = request.allergies().contains(words);
            Optional<Ingredient> known = lexicon.find(meaning(words, isAllergy));
            known.ifPresent(ingredient -> avoided.add(new Avoided(words, ingredient, isAllergy)));
            if (known.isEmpty() && !Wording.stems(words).isEmpty()) {
                ownWords.add(Wording.stems(words));
            }
        }
    }

    /** The stems of the excluded names that the lexicon lacks, which are matched as they stand. */
    public List<List<String>> ownWords() {
        return List.copyOf(ownWords);
    }

    public Optional<Restriction> dietAgainst(Ingredient ingredient) {
        return request.diets().stream()
                .filter(diet -> breaks(ingredient, diet::forbids))
                .findFirst();
    }

    /** The cook's words that rule the ingredient out, if any do. */
    public Optional<String> exclusionAgainst(Ingredient ingredient) {
        return avoided.stream()
                .filter(rule -> breaks(ingredient, food -> food.holds(rule.ingredient())))
                .map(Avoided::words)
                .findFirst();
    }

    public boolean forbid(Ingredient ingredient) {
        return dietAgainst(ingredient).isPresent()
                || exclusionAgainst(ingredient).isPresent();
    }

    /** Whether it depends on the maker if the ingredient keeps to the diets and the allergies. */
    public boolean doubt(Ingredient ingredient) {
        return request.diets().stream().anyMatch(diet -> breaks(ingredient, diet::mayForbid))
                || avoided.stream()
                        .anyMatch(rule ->
                                rule.isAllergy() && breaks(ingredient, food -> food.mayHold(rule.ingredient())));
    }

    /** An exception lifts only a rule that it would itself break: "oil is fine" does not let coconut oil in. */
    private boolean breaks(Ingredient ingredient, Predicate<Ingredient> rule) {
        return rule.test(ingredient)
                && allowed.stream().noneMatch(exception -> ingredient.isA(exception) && rule.test(exception));
    }

    /** The lexicon reads singular and plural alike, and knows milk as a drink rather than as an allergen. */
    static String meaning(String words, boolean isAllergy) {
        if (words.equals("peppers")) {
            return "bell pepper";
        }
        return isAllergy && words.equals("milk") ? "dairy" : words;
    }
}
