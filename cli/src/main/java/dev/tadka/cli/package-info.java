/** The {@code tadka} command. The launcher script has set up its tools, and names them in the environment. */
package dev.tadka.cli;
