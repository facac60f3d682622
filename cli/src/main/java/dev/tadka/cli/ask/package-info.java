/** Asking for a recipe from the terminal. */
package dev.tadka.cli.ask;
