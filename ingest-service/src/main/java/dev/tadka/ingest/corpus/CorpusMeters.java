package dev.tadka.ingest.corpus;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.ingest.CorpusReport;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.Rejected;
import dev.tadka.ingestion.passes.CorpusFiles;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** What became of the records of each new corpus, for Prometheus. A corpus that is reused counts nothing. */
@Component
class CorpusMeters {

    /** A reject's reason is a sentence that may quote the user's file, so it is sorted into a few labels. */
    private enum Reason {
        PAST_A_LIMIT("\\(max\\w+ is [\\d,]+\\)|has (a title of |an answer of )?more than \\d|^A corpus holds at most"),
        INCOMPLETE("has no (ingredients|title|question|answer)$|^No field holds|^The (record|file) is empty"),
        DAMAGED("^Not (valid )?(JSON|YAML)|is damaged|is cut short|^The file ends before|^The row has \\d"),
        UNSUPPORTED("(is|are) not read|^The only XML|^The entry has a password"),
        OTHER("");

        private final Pattern wording;

        Reason(String wording) {
            this.wording = Pattern.compile(wording);
        }

        static Reason of(Rejected rejected) {
            return Stream.of(values())
                    .filter(reason -> reason.wording.matcher(rejected.reason()).find())
                    .findFirst()
                    .orElseThrow();
        }
    }

    private final MeterRegistry meters;
    private final Counter kept;
    private final Counter duplicates;

    CorpusMeters(MeterRegistry meters) {
        this.meters = meters;
        kept = meters.counter("tadka.ingest.recipes", "outcome", "kept");
        duplicates = meters.counter("tadka.ingest.recipes", "outcome", "duplicate");
        for (Reason reason : Reason.values()) {
            rejects(reason);
        }
    }

    void published(Artifact corpus, CorpusReport report) {
        kept.increment((double) report.kept());
        duplicates.increment((double) report.duplicates());
        try (Stream<Rejected> rejects = JsonLines.read(corpus.file(CorpusFiles.REJECTED), Rejected.class)) {
            rejects.forEach(rejected -> rejects(Reason.of(rejected)).increment());
        }
    }

    private Counter rejects(Reason reason) {
        return meters.counter("tadka.ingest.rejects", "reason", reason.name().toLowerCase(Locale.ROOT));
    }
}
