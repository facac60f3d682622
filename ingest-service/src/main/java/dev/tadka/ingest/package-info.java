/** Reads, unifies, tags and de-duplicates recipes. */
@NullMarked
package dev.tadka.ingest;

import org.jspecify.annotations.NullMarked;
