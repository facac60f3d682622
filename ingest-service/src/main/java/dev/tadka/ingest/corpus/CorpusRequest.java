package dev.tadka.ingest.corpus;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.ingest.sources.Source;
import dev.tadka.ingestion.dedup.Deduplicator;
import jakarta.validation.Valid;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The ingest section of a pipeline.
 *
 * @param similarity the Jaccard similarity from which two recipes are one
 */
record CorpusRequest(
        @NotNull @Size(min = 1, max = 1000) List<@NotNull @Valid Source> sources,
        @DecimalMin(MIN_SIMILARITY) @DecimalMax("1") Double similarity) {

    static final String MIN_SIMILARITY = "" + Deduplicator.MIN_THRESHOLD;

    CorpusRequest(List<Source> sources, @Nullable Double similarity) {
        this.sources = sources;
        this.similarity = requireNonNullElse(similarity, Deduplicator.DEFAULT_THRESHOLD);
    }
}
