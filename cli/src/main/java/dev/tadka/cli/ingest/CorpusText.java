package dev.tadka.cli.ingest;

import dev.tadka.contract.ingest.CorpusReport;
import dev.tadka.contract.ingest.CorpusResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The result of an ingest job, for people. */
final class CorpusText {

    private static final int SKIPPED_SHOWN = 5;

    private CorpusText() {}

    static String of(CorpusResult corpus) {
        List<String> lines = new ArrayList<>();
        lines.add("Corpus " + corpus.id() + (corpus.reused() ? " (reused)" : ""));
        lines.add(corpus.headline());
        String routes = "/api/v1/corpora/" + corpus.id();
        CorpusReport report = corpus.report();
        var rejected = corpus.firstRejects().stream().map(each -> entry(each.file(), each.place(), each.reason()));
        var skipped = corpus.firstSkipped().stream().map(each -> entry(each.file(), each.place(), each.reason()));
        var leftOut = corpus.firstLeftOut().stream().map(each -> entry(each.file(), each.place(), each.reason()));
        lines.addAll(list("Rejected", rejected, report.rejected(), routes + "/rejects"));
        lines.addAll(list("Skipped", skipped.limit(SKIPPED_SHOWN), report.skipped(), routes + "/skipped"));
        lines.addAll(list("Left out", leftOut.limit(SKIPPED_SHOWN), report.leftOut(), routes + "/left-out"));
        if (isEmpty(corpus)) {
            lines.add("\nNo recipe was found. docs/formats.md describes what can be read.");
        } else {
            lines.add("\nIt is not served yet. To cook from these recipes now, give them to ./tadka ingest --add.");
        }
        return String.join("\n", lines);
    }

    static boolean isEmpty(CorpusResult corpus) {
        return corpus.report().kept() == 0 && corpus.report().background() == 0;
    }

    private static List<String> list(String heading, Stream<String> first, long total, String route) {
        List<String> lines = new ArrayList<>(first.toList());
        long more = total - lines.size();
        if (more > 0) {
            lines.add(String.format(Locale.ROOT, "  and %,d more: GET %s", more, route));
        }
        if (!lines.isEmpty()) {
            lines.addFirst("\n" + heading);
        }
        return lines;
    }

    private static String entry(String file, String place, String reason) {
        return "  " + file + (place.equals("whole file") ? "" : ", " + place) + ": " + reason;
    }
}
