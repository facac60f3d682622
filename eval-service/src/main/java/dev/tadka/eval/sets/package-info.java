/** Evaluation sets: a dataset's test split, the built-in hard suite, and the user's own. */
package dev.tadka.eval.sets;
