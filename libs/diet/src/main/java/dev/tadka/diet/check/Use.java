package dev.tadka.diet.check;

import dev.tadka.diet.lexicon.Ingredient;
import org.jspecify.annotations.Nullable;

/**
 * A food that a line puts into the dish.
 *
 * @param index its place among the line's tokens
 * @param words as written, in lower case
 * @param ingredient null for an excluded name that the lexicon lacks
 */
record Use(int index, String words, @Nullable Ingredient ingredient) {}
