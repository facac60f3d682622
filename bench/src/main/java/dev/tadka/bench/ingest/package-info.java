/** {@code ./tadka bench ingest}: de-duplication beside its peers, its accuracy on real recipes, and a run at scale. */
@NullMarked
package dev.tadka.bench.ingest;

import org.jspecify.annotations.NullMarked;
