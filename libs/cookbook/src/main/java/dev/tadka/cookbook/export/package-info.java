/** Recipes as other apps take them in. */
package dev.tadka.cookbook.export;
