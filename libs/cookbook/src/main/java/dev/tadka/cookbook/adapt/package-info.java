/** Changes a recipe by rule to meet a request, and says what it changed and what it could not. See docs/adapting.md. */
@NullMarked
package dev.tadka.cookbook.adapt;

import org.jspecify.annotations.NullMarked;
