/** Whether a recipe makes sense, and whether it fits the cook's equipment and time. */
@NullMarked
package dev.tadka.cookbook.sense;

import org.jspecify.annotations.NullMarked;
