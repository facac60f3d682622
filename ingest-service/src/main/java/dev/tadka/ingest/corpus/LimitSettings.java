package dev.tadka.ingest.corpus;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.ingestion.read.ReadLimits;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;

/** The operator's changes to the {@link ReadLimits}, under the names that a rejection gives them. */
@ConfigurationProperties("tadka.ingest.limits")
record LimitSettings(
        @Nullable Long maxFileBytes,
        @Nullable Integer maxDocumentBytes,
        @Nullable Long maxDocumentMemory,
        @Nullable Integer maxRecordChars,
        @Nullable Integer maxNesting,
        @Nullable Integer maxArchiveDepth,
        @Nullable Integer maxArchiveEntries,
        @Nullable Integer maxExpansion) {

    ReadLimits orDefaults() {
        ReadLimits usual = ReadLimits.DEFAULTS;
        return new ReadLimits(
                requireNonNullElse(maxFileBytes, usual.maxFileBytes()),
                requireNonNullElse(maxDocumentBytes, usual.maxDocumentBytes()),
                requireNonNullElse(maxDocumentMemory, usual.maxDocumentMemory()),
                requireNonNullElse(maxRecordChars, usual.maxRecordChars()),
                requireNonNullElse(maxNesting, usual.maxNesting()),
                requireNonNullElse(maxArchiveDepth, usual.maxArchiveDepth()),
                requireNonNullElse(maxArchiveEntries, usual.maxArchiveEntries()),
                requireNonNullElse(maxExpansion, usual.maxExpansion()));
    }
}
