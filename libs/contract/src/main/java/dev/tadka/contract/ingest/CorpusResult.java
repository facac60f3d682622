package dev.tadka.contract.ingest;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tadka.contract.ids.CorpusId;
import dev.tadka.contract.jobs.StageResult;
import dev.tadka.cookbook.LeftOut;
import dev.tadka.cookbook.Rejected;
import dev.tadka.cookbook.Skipped;
import java.util.List;

/** The result of a job that makes a corpus. */
public record CorpusResult(
        CorpusId id,
        boolean reused,
        String headline,
        @JsonUnwrapped CorpusReport report,
        List<Rejected> firstRejects,
        List<Skipped> firstSkipped,
        List<LeftOut> firstLeftOut)
        implements StageResult {

    /** A result that was stored before anything was left out has no such list. */
    public CorpusResult {
        firstLeftOut = requireNonNullElse(firstLeftOut, List.of());
    }
}
