package dev.tadka.contract.gen;

import dev.tadka.contract.ids.CorpusId;
import org.jspecify.annotations.Nullable;

/**
 * Those of a dataset's parameters that later stages read.
 *
 * @param promptVersion how its rows ask, and so how a model that learnt them must be asked
 */
public record DatasetParameters(
        @Nullable CorpusId corpusId, @Nullable Integer promptVersion) {}
