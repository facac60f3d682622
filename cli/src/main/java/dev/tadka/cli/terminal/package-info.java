/** Talking to the person at the terminal: results on standard output, progress and errors on standard error. */
package dev.tadka.cli.terminal;
