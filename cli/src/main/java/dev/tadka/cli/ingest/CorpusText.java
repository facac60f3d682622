package dev.tadka.cli.ingest;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The result of an ingest job, for people. */
final class CorpusText {

    private static final int SKIPPED_SHOWN = 5;

    private CorpusText() {}

    static String of(JsonNode corpus) {
        String id = corpus.path("id").asString();
        List<String> lines = new ArrayList<>();
        lines.add("Corpus " + id + (corpus.path("reused").asBoolean() ? " (reused)" : ""));
        lines.add(corpus.path("headline").asString());
        String routes = "/api/v1/corpora/" + id;
        lines.addAll(list(
                "Rejected", corpus.path("firstRejects").valueStream(), corpus.path("rejected"), routes + "/rejects"));
        lines.addAll(list(
                "Skipped",
                corpus.path("firstSkipped").valueStream().limit(SKIPPED_SHOWN),
                corpus.path("skipped"),
                routes + "/skipped"));
        lines.addAll(list(
                "Left out",
                corpus.path("firstLeftOut").valueStream().limit(SKIPPED_SHOWN),
                corpus.path("leftOut"),
                routes + "/left-out"));
        if (isEmpty(corpus)) {
            lines.add("\nNo recipe was found. docs/formats.md describes what can be read.");
        }
        return String.join("\n", lines);
    }

    static boolean isEmpty(JsonNode corpus) {
        return corpus.path("kept").asLong() == 0 && corpus.path("background").asLong() == 0;
    }

    private static List<String> list(String heading, Stream<JsonNode> first, JsonNode total, String route) {
        List<String> lines = new ArrayList<>(first.map(CorpusText::entry).toList());
        long more = total.asLong(0) - lines.size();
        if (more > 0) {
            lines.add(String.format(Locale.ROOT, "  and %,d more: GET %s", more, route));
        }
        if (!lines.isEmpty()) {
            lines.addFirst("\n" + heading);
        }
        return lines;
    }

    private static String entry(JsonNode entry) {
        String place = entry.path("place").asString();
        return "  " + entry.path("file").asString() + (place.equals("whole file") ? "" : ", " + place) + ": "
                + entry.path("reason").asString();
    }
}
