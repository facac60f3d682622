package dev.tadka.gateway.cooking;

import dev.tadka.cookbook.choice.Choice;
import org.jspecify.annotations.Nullable;

/**
 * The recipes that an answer can start from.
 *
 * @param edited her own recipe, when the order is a change to it
 */
record StartingRecipes(Choice choice, @Nullable OnShow edited) {}
