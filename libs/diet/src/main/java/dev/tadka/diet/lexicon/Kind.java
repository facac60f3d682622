package dev.tadka.diet.lexicon;

/** What sort of thing a name stands for. */
public enum Kind {
    /** Something to buy and cook with: spinach, ghee, pesto. */
    FOOD,
    /** A group of foods: dairy, nuts, vegetables. */
    CATEGORY,
    /** Something cooked, whose name in a title or a request promises no ingredient of that name: curry, soup, korma. */
    DISH
}
