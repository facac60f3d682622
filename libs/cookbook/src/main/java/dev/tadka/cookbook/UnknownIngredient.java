package dev.tadka.cookbook;

/**
 * One line of a corpus's unknown ingredients, which has the most frequent first.
 *
 * @param recipes how many kept recipes hold it
 * @param exampleId one of them
 */
public record UnknownIngredient(String ingredient, long recipes, String exampleId) {}
