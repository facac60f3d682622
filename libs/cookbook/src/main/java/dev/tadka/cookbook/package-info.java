/**
 * What the stages hand each other: corpus recipes, dataset rows, the one prompt and the one answer format. Training,
 * evaluation and serving all use these, so a model is always asked the way it was taught.
 */
@NullMarked
package dev.tadka.cookbook;

import org.jspecify.annotations.NullMarked;
