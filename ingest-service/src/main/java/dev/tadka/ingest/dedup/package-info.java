/** Finds repeated recipes: MinHash and LSH propose, exact Jaccard similarity decides. No Spring. */
@NullMarked
package dev.tadka.ingest.dedup;

import org.jspecify.annotations.NullMarked;
