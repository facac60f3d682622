package dev.tadka.diet.lexicon;

/** Where an ingredient comes from, as far as some diet cares. Most plants and all minerals have no origin. */
public enum FoodOrigin {
    /** Flesh, fat, bone or blood of a land animal, and killed insects. */
    MEAT,
    /** Fish and every other water animal. Pescatarians eat it. */
    SEAFOOD,
    DAIRY,
    EGG,
    /** Honey, and the rest that a living animal gives: beeswax, lanolin. */
    HONEY,
    /** Roots, tubers and bulbs, onion and garlic among them. Jains avoid them. */
    ROOT,
    /** Mushrooms and truffles. Jains avoid them. */
    FUNGUS,
    /** Alcoholic drink. Jains avoid it. */
    ALCOHOL;

    public boolean isVegan() {
        return isVegetarian() && this != DAIRY && this != EGG && this != HONEY;
    }

    public boolean isVegetarian() {
        return this != MEAT && this != SEAFOOD;
    }
}
