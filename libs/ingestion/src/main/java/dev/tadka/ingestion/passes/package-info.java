/** The three passes that turn files into a corpus: unify, tag and de-duplicate. They stream, and need no Spring. */
@NullMarked
package dev.tadka.ingestion.passes;

import org.jspecify.annotations.NullMarked;
