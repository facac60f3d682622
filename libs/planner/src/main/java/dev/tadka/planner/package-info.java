/** Where storage becomes the limit of each stage, and what to buy if it does. Arithmetic only: no Spring, no I/O. */
@NullMarked
package dev.tadka.planner;

import org.jspecify.annotations.NullMarked;
