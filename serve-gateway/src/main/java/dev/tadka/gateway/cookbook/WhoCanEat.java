package dev.tadka.gateway.cookbook;

import static java.util.Objects.requireNonNull;

import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.choice.RecipeScreen;
import dev.tadka.cookbook.household.FoodTags;
import dev.tadka.cookbook.household.RecipeTagger;
import dev.tadka.diet.guarding.Ruling;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.gateway.household.Household;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Holds recipes against the rules of each eater, by the guard's own judgement. For one request. */
final class WhoCanEat {
    /** @param can {@code yes}, {@code no}, or {@code check} where she has to look for herself */
    record Eater(String name, String can, String why) {}

    private final Map<String, CookRequest> eaters;
    private final RecipeTagger tagger;
    private final Map<CookRequest, RecipeScreen> screens = new HashMap<>();

    WhoCanEat(Household household, Lexicon lexicon) {
        eaters = household.eachEater();
        tagger = new RecipeTagger(lexicon);
        eaters.values().forEach(rules -> screens.computeIfAbsent(rules, _ -> new RecipeScreen(lexicon, rules)));
    }

    List<Eater> of(CorpusRecipe recipe) {
        FoodTags warnings = tagger.warningsOf(recipe);
        Map<CookRequest, Ruling> rulings = new HashMap<>();
        screens.forEach((rules, screen) -> rulings.put(rules, screen.ruling(recipe, warnings)));
        return eaters.entrySet().stream()
                .map(eater -> eater(eater.getKey(), requireNonNull(rulings.get(eater.getValue()))))
                .toList();
    }

    private static Eater eater(String name, Ruling ruling) {
        String can = switch (ruling.outcome()) {
            case SHOWN -> "yes";
            case MARKED -> "check";
            case WITHHELD -> "no";
        };
        return new Eater(name, can, ruling.reason());
    }
}
