package dev.tadka.gateway.household;

import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.diet.request.Restriction;
import dev.tadka.diet.request.SharedMeal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The standing rules of those who eat one meal.
 *
 * @param whose for each diet and each food that is ruled out, the names of those whose rule it is
 * @param written whether anybody has written a rule, even one that cannot be enforced
 */
public record MealRules(CookRequest rules, Map<String, List<String>> whose, boolean written) {
    public static final MealRules NONE = new MealRules(CookRequest.NONE, Map.of(), false);

    /** Each text is read alone, so that a heading or an exception in one says nothing of another. */
    public static MealRules of(Map<String, String> textsByName, Lexicon lexicon) {
        var reader = new RequestReader(lexicon);
        List<CookRequest> eaters = new ArrayList<>();
        Map<String, List<String>> whose = new HashMap<>();
        textsByName.forEach((name, text) -> {
            CookRequest own = reader.readRules(text).rules();
            eaters.add(own);
            Stream.concat(own.diets().stream().map(Restriction::label), own.avoided().stream())
                    .forEach(rule ->
                            whose.computeIfAbsent(rule, _ -> new ArrayList<>()).add(name));
        });
        return new MealRules(
                SharedMeal.rulesOf(eaters, lexicon),
                whose,
                textsByName.values().stream().anyMatch(text -> !text.isBlank()));
    }
}
