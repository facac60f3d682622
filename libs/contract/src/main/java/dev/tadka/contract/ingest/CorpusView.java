package dev.tadka.contract.ingest;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.ids.CorpusId;
import java.time.Instant;
import java.util.List;

/** A stored corpus. Its parents are its uploads, or the corpus that it corrects. */
public record CorpusView(
        CorpusId id,
        Instant createdAt,
        List<String> parents,
        CorpusParameters parameters,
        String headline,
        @JsonUnwrapped CorpusReport report) {
    public static CorpusView of(Artifact corpus) {
        CorpusReport report = corpus.summary(CorpusReport.class);
        return new CorpusView(
                new CorpusId(corpus.id()),
                corpus.createdAt(),
                corpus.manifest().parents(),
                corpus.parameters(CorpusParameters.class),
                report.headline(),
                report);
    }
}
