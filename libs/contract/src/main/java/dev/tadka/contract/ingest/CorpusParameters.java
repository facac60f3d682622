package dev.tadka.contract.ingest;

import java.util.List;

/**
 * The parameters in a corpus's manifest.
 *
 * @param sources uploads only, in the order in which they were read
 * @param lexicon the hash of the lexicon that tagged it
 * @param corrections those that set it apart from its parent corpus
 */
public record CorpusParameters(
        List<CorpusSource> sources, double similarity, String lexicon, List<Correction> corrections) {}
