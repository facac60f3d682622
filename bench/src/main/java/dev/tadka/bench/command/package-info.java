/** The command that names every benchmark. */
@NullMarked
package dev.tadka.bench.command;

import org.jspecify.annotations.NullMarked;
