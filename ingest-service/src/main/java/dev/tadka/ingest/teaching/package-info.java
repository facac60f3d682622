/** Teaching the lexicon a word without editing its files. */
@NullMarked
package dev.tadka.ingest.teaching;

import org.jspecify.annotations.NullMarked;
