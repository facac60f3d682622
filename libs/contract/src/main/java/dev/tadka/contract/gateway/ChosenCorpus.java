package dev.tadka.contract.gateway;

import dev.tadka.contract.ids.CorpusId;

/** The corpus in service, and how many of its recipes are indexed. */
public record ChosenCorpus(CorpusId corpusId, int recipes) {}
