package dev.tadka.contract.gateway;

import dev.tadka.contract.ids.CorpusId;
import jakarta.validation.constraints.NotNull;

/** The corpus to put in service. */
public record CorpusChoice(@NotNull CorpusId corpusId) {}
