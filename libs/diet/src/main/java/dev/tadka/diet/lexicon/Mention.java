package dev.tadka.diet.lexicon;

/**
 * A place where a text names an ingredient.
 *
 * @param text the words as written, from {@code start} up to but not including {@code end}, with any modifier
 */
public record Mention(Ingredient ingredient, int start, int end, String text) {}
