package dev.tadka.cookbook.search;

/** How a recipe stands to a request, nearest first. */
public enum Nearness {
    /** It is the dish that she named, apart from changes that she asks for. */
    SAME_DISH,
    /** She named no dish, or only a kind, and it has her foods and suits her occasion. */
    FITS,
    /** It is not what she asked for, but a good base to write that from. */
    NEAR
}
