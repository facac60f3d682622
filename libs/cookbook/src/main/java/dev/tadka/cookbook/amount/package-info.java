/** The one reader of amounts in ingredient lines, steps and yields. It also scales them and converts their units. */
@NullMarked
package dev.tadka.cookbook.amount;

import org.jspecify.annotations.NullMarked;
