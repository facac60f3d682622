package dev.tadka.spark;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What only the whole corpus can tell of one row.
 *
 * @param copy 1, unless earlier rows are the same word for word
 */
record RowVerdict(long row, int copy, @Nullable String duplicateOf) implements Serializable {
    static final RowVerdict KEPT = new RowVerdict(-1, 1, null);
}
