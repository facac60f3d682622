package dev.tadka.ingest.corpus;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.ingestion.passes.CorpusFiles;
import dev.tadka.ingestion.read.LeftOut;
import dev.tadka.ingestion.read.Rejected;
import dev.tadka.ingestion.read.Skipped;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The result of a job that makes a corpus. */
record CorpusResult(
        String id,
        boolean reused,
        String headline,
        @JsonUnwrapped CorpusReport report,
        List<Rejected> firstRejects,
        List<Skipped> firstSkipped,
        List<LeftOut> firstLeftOut) {

    private static final int SHOWN = 20;

    static CorpusResult of(Artifact corpus, boolean reused) {
        CorpusReport report = corpus.summary(CorpusReport.class);
        return new CorpusResult(
                corpus.id(),
                reused,
                report.headline(),
                report,
                first(corpus.file(CorpusFiles.REJECTED), Rejected.class),
                first(corpus.file(CorpusFiles.SKIPPED), Skipped.class),
                report.leftOut() == 0 ? List.of() : first(corpus.file(CorpusFiles.LEFT_OUT), LeftOut.class));
    }

    private static <T> List<T> first(Path file, Class<T> type) {
        try (Stream<T> rows = JsonLines.read(file, type)) {
            return rows.limit(SHOWN).toList();
        }
    }
}
