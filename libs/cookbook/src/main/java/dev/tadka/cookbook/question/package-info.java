/** Reads a cook's question, tells whether a note answers that very question, and puts it to a model when none does. */
@NullMarked
package dev.tadka.cookbook.question;

import org.jspecify.annotations.NullMarked;
