/** Checks a recipe against a request, whole or line by line, and mends what can be mended without a model. */
package dev.tadka.diet.check;
