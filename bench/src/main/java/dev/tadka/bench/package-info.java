/** The frame of {@code ./tadka bench}. Each benchmark has a package of its own below this one. */
@NullMarked
package dev.tadka.bench;

import org.jspecify.annotations.NullMarked;
