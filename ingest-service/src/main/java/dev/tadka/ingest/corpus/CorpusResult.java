package dev.tadka.ingest.corpus;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.ingest.passes.CorpusFiles;
import dev.tadka.ingest.read.Rejected;
import dev.tadka.platform.artifacts.Artifact;
import java.util.List;
import java.util.stream.Stream;

/** The result of a job that makes a corpus. */
record CorpusResult(
        String id,
        boolean reused,
        String headline,
        @JsonUnwrapped CorpusReport report,
        List<Rejected> firstRejects) {

    private static final int REJECTS_SHOWN = 20;

    static CorpusResult of(Artifact corpus, boolean reused) {
        CorpusReport report = corpus.summary(CorpusReport.class);
        try (Stream<Rejected> rejects = JsonLines.read(corpus.file(CorpusFiles.REJECTED), Rejected.class)) {
            return new CorpusResult(
                    corpus.id(),
                    reused,
                    report.headline(),
                    report,
                    rejects.limit(REJECTS_SHOWN).toList());
        }
    }
}
