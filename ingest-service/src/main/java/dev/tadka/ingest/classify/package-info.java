/** Tagging on request. */
@NullMarked
package dev.tadka.ingest.classify;

import org.jspecify.annotations.NullMarked;
