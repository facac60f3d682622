package dev.tadka.bench.guard;

import java.util.List;
import tools.jackson.databind.JsonNode;

/**
 * What came of one request.
 *
 * @param sent every ingredient and step that was streamed, also those that were withdrawn later
 * @param dish the final event; it has no {@code origin} when there was no recipe
 * @param audit the request's audit record, if there was a recipe
 */
record Helping(Wish wish, List<Line> sent, JsonNode dish, JsonNode audit, double firstLineSeconds, double seconds) {
    record Line(String event, String text) {}

    String origin() {
        return dish.path("origin").asString("none");
    }

    List<String> rawCalls() {
        return texts(audit.path("raw"));
    }

    List<String> repairs() {
        return audit.path("repairs")
                .valueStream()
                .map(repair -> repair.path("kind").asString())
                .toList();
    }

    /** The lines that hold one of the request's unwanted words. Many are harmless, like "oat milk". */
    List<String> linesToRead() {
        return sent.stream()
                .map(Line::text)
                .filter(text -> wish.unwanted().matcher(text).find())
                .toList();
    }

    static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asString).toList();
    }
}
