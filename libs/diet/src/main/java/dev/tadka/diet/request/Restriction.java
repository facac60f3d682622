package dev.tadka.diet.request;

import dev.tadka.diet.Allergen;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Origin;
import java.util.Set;

/** A way of eating that a cook can ask for by name. */
public enum Restriction {
    /** Also "plant-based". */
    VEGAN("vegan"),
    VEGETARIAN("vegetarian"),
    EGGLESS("eggless"),
    /** Vegetarian, without eggs, honey, mushrooms, alcohol, onion, garlic or anything else dug from the ground. */
    JAIN("Jain"),
    PESCATARIAN("pescatarian"),
    DAIRY_FREE("dairy-free"),
    GLUTEN_FREE("gluten-free"),
    /** Without tree nuts or peanuts. */
    NUT_FREE("nut-free");

    private final String label;

    Restriction(String label) {
        this.label = label;
    }

    /** The word as it stands in a sentence. */
    public String label() {
        return label;
    }

    public boolean forbids(Ingredient ingredient) {
        return forbids(ingredient.origins(), ingredient.allergens());
    }

    /** Like {@link #forbids}, but also true for what only some makers put in: plain stock is often made of meat. */
    public boolean mayForbid(Ingredient ingredient) {
        return forbids(ingredient.possibleOrigins(), ingredient.possibleAllergens());
    }

    private boolean forbids(Set<Origin> origins, Set<Allergen> allergens) {
        return switch (this) {
            case VEGAN -> !origins.stream().allMatch(Origin::isVegan);
            case VEGETARIAN -> !origins.stream().allMatch(Origin::isVegetarian);
            case JAIN -> !origins.stream().allMatch(Origin::isJain);
            case PESCATARIAN -> !origins.stream().allMatch(Origin::isPescatarian);
            case EGGLESS -> origins.contains(Origin.EGG);
            case DAIRY_FREE -> origins.contains(Origin.DAIRY);
            case GLUTEN_FREE -> allergens.contains(Allergen.GLUTEN);
            case NUT_FREE -> allergens.contains(Allergen.NUTS) || allergens.contains(Allergen.PEANUTS);
        };
    }
}
