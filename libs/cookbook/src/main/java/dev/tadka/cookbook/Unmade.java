package dev.tadka.cookbook;

/**
 * Something that she asked for and rules could not do.
 *
 * @param words a short phrase that names it: the food ("eggs"), or the wish, worded to follow "make it"
 *     ("without an oven", "less oily")
 */
public record Unmade(Kind kind, String words) {

    public enum Kind {
        /** A food that she ruled out is still in the recipe, which therefore must not be shown. */
        FORBIDDEN_FOOD,
        WANTED_FOOD,
        EQUIPMENT,
        TIME,
        OTHER
    }
}
