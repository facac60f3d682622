/** The flip command, and the page that it writes. */
package dev.tadka.cli.flip;
