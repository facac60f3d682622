/** A model server that says what it is told to, for fault tests and for benchmarks that measure what lies in front of it. */
@NullMarked
package dev.tadka.scripted;

import org.jspecify.annotations.NullMarked;
