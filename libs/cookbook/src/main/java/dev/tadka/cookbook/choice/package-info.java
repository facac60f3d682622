/** Chooses the recipe of the corpus that a request starts from: the same way in serving and in evaluation. */
@NullMarked
package dev.tadka.cookbook.choice;

import org.jspecify.annotations.NullMarked;
