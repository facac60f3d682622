/** Completing commands and options in a shell. */
package dev.tadka.cli.completion;
