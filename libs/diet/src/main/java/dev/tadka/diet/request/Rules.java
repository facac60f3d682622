package dev.tadka.diet.request;

import dev.tadka.diet.Allergen;
import dev.tadka.diet.lexicon.FoodOrigin;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Kind;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.reading.DataBlock;
import dev.tadka.diet.reading.OwnWords;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a request rules out, looked up in a lexicon. */
public final class Rules {
    /** An allergy to one food that has these says nothing of the others: not every nut, nor every grain. */
    private static final Set<Allergen> OF_MANY_FOODS = EnumSet.of(Allergen.NUTS, Allergen.GLUTEN, Allergen.SULPHITES);

    private static final Map<String, List<String>> MEANINGS = DataBlock.in(Rules.class, "meanings.txt").stream()
            .flatMap(block ->
                    Stream.of(block.heading().split(", ")).map(words -> Map.entry(words, block.listed("foods:"))))
            .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));

    private final CookRequest request;
    private final List<Avoided> avoided;
    private final Lexicon lexicon;
    private final OwnWords ownWords;
    private final Set<FoodOrigin> beside;
    private final List<Ingredient> allowed;

    private record Avoided(String words, Ingredient ingredient, boolean isAllergy) {
        boolean isIn(Ingredient food) {
            return food.holds(ingredient) || sharesAllergen(food.allergens());
        }

        boolean mayBeIn(Ingredient food) {
            return food.mayHold(ingredient) || sharesAllergen(food.possibleAllergens());
        }

        /** Who is allergic to tahini is allergic to sesame. */
        private boolean sharesAllergen(Set<Allergen> allergens) {
            return isAllergy
                    && ingredient.kind() != Kind.DISH
                    && ingredient.allergens().stream()
                            .anyMatch(allergen -> !OF_MANY_FOODS.contains(allergen) && allergens.contains(allergen));
        }
    }

    public Rules(Lexicon lexicon, CookRequest request) {
        this.lexicon = lexicon;
        this.request = request;
        this.allowed = request.allowed().stream()
                .flatMap(words -> lexicon.find(words).stream())
                .toList();
        var allergies = new HashSet<>(request.allergies());
        var unknown = new ArrayList<String>();
        this.avoided = new ArrayList<>();
        for (String words : request.avoided()) {
            boolean isAllergy = allergies.contains(words);
            List<Ingredient> meant =
                    meanings(words).flatMap(name -> lexicon.find(name).stream()).toList();
            if (isAllergy) {
                meant.stream()
                        .flatMap(food -> materialOf(words, food).stream())
                        .forEach(material -> avoided.add(new Avoided(words, material, true)));
            }
            meant.forEach(ingredient -> avoided.add(new Avoided(words, ingredient, isAllergy)));
            if (meant.isEmpty()) {
                unknown.add(words);
            }
        }
        this.ownWords = new OwnWords(unknown);
        this.beside = Set.of();
    }

    private Rules(Rules rules, Set<FoodOrigin> beside) {
        this.lexicon = rules.lexicon;
        this.request = rules.request;
        this.allowed = rules.allowed;
        this.avoided = rules.avoided;
        this.ownWords = rules.ownWords;
        this.beside = beside;
    }

    /** These rules for a dish that already has some foods: a kosher one with meat can take no dairy. */
    public Rules beside(Stream<Ingredient> foods) {
        if (!keepsFoodsApart()) {
            return this;
        }
        return new Rules(
                this,
                Stream.concat(beside.stream(), foods.flatMap(food -> food.origins().stream()))
                        .collect(Collectors.toSet()));
    }

    public boolean keepsFoodsApart() {
        return request.diets().stream().anyMatch(Restriction::keepsFoodsApart);
    }

    /** The excluded names that the lexicon lacks, which are matched as they stand. */
    public OwnWords ownWords() {
        return ownWords;
    }

    public Optional<Restriction> dietAgainst(Ingredient ingredient) {
        return request.diets().stream()
                .filter(diet -> breaks(ingredient, food -> diet.forbids(food) || diet.forbidsBeside(food, beside)))
                .findFirst();
    }

    /** The cook's words that rule the ingredient out, if any do. */
    public Optional<String> exclusionAgainst(Ingredient ingredient) {
        return avoided.stream()
                .filter(rule -> breaks(ingredient, rule::isIn))
                .map(Avoided::words)
                .findFirst();
    }

    public boolean forbid(Ingredient ingredient) {
        return dietAgainst(ingredient).isPresent()
                || exclusionAgainst(ingredient).isPresent();
    }

    /** The same for a name. One that the lexicon lacks is not forbidden. */
    public boolean forbid(String words) {
        return lexicon.find(words).filter(this::forbid).isPresent();
    }

    /** Whether the ingredient holds, or with some makers may hold, what someone is allergic to. */
    public boolean allergyAgainst(Ingredient ingredient) {
        return avoided.stream().anyMatch(rule -> rule.isAllergy() && breaks(ingredient, rule::mayBeIn));
    }

    /** Whether it depends on the maker if the ingredient keeps to the diets, the allergies and a refused meat. */
    public boolean doubt(Ingredient ingredient) {
        return request.diets().stream().anyMatch(diet -> breaks(ingredient, diet::mayForbid))
                || allergyAgainst(ingredient)
                || avoided.stream()
                        .anyMatch(rule -> rule.ingredient().isANamed("meat") && breaks(ingredient, rule::mayBeIn));
    }

    /** An exception lifts only a rule that it would itself break: "oil is fine" does not let coconut oil in. */
    private boolean breaks(Ingredient ingredient, Predicate<Ingredient> rule) {
        return rule.test(ingredient)
                && allowed.stream().noneMatch(exception -> ingredient.isA(exception) && rule.test(exception));
    }

    /** Who is made ill by buckwheat flour must keep from buckwheat. */
    private Optional<Ingredient> materialOf(String words, Ingredient food) {
        return lexicon.find(words.substring(0, Math.max(0, words.lastIndexOf(' '))))
                .filter(food::isA);
    }

    static Stream<String> meanings(String words) {
        return MEANINGS.getOrDefault(words, List.of(words)).stream();
    }
}
