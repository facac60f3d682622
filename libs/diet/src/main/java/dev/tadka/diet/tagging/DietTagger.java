package dev.tadka.diet.tagging;

import dev.tadka.diet.Allergen;
import dev.tadka.diet.Diet;
import dev.tadka.diet.lexicon.*;
import java.util.*;

/** Tags recipes. Safe to share between threads. */
public final class DietTagger {
    private static final List<Diet> WORST_FIRST = List.of(Diet.NON_VEGETARIAN, Diet.UNCERTAIN, Diet.VEGETARIAN, Diet.VEGAN);
    private final Lexicon lexicon;

    public DietTagger(Lexicon lexicon) {
        this.lexicon = lexicon;
    }

    public DietTag tag(String title, List<String> ingredients, List<String> steps) {
        List<Evidence> evidence = new ArrayList<>();
        Set<Allergen> allergens = EnumSet.noneOf(Allergen.class);
        Set<String> unknown = new LinkedHashSet<>();
        for (String line : ingredients) {
            IngredientLine read = lexicon.readIngredientLine(line);
            for (Mention mention : read.mentions()) {
                Ingredient food = mention.ingredient();
                allergens.addAll(food.allergens());
                Diet diet = !food.origins().stream().allMatch(Origin::isVegetarian) ? Diet.NON_VEGETARIAN : food.origins().stream().allMatch(Origin::isVegan) ? Diet.VEGAN : Diet.VEGETARIAN;
                evidence.add(new Evidence(mention.text(), "ingredients", line, diet, "is " + food.name()));
            }
            for (String word : read.unknown()) {
                unknown.add(word.toLowerCase(Locale.ROOT));
                evidence.add(new Evidence(word, "ingredients", line, Diet.UNCERTAIN, "not in the lexicon"));
            }
        }
        if (evidence.isEmpty()) {
            evidence.add(new Evidence(title, "title", title, Diet.UNCERTAIN, "no ingredient is named"));
        }
        evidence.sort(Comparator.comparing(each -> WORST_FIRST.indexOf(each.diet())));
        return new DietTag(evidence.getFirst().diet(), List.copyOf(allergens), evidence, List.copyOf(unknown));
    }
}
