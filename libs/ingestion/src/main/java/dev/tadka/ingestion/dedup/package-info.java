/** Finds repeated recipes: MinHash and LSH propose, exact Jaccard similarity decides. No Spring. */
@NullMarked
package dev.tadka.ingestion.dedup;

import org.jspecify.annotations.NullMarked;
