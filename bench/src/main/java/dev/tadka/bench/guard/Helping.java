package dev.tadka.bench.guard;

import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * What came of one request.
 *
 * @param sent every line that was streamed, also those that were withdrawn later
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

    /** Each line that she was sent, in the stream or in the finished recipe. */
    List<String> everyLine() {
        return Stream.of(
                        sent.stream().map(Line::text).toList(),
                        List.of(dish.path("title").asString("")),
                        texts(dish.path("ingredients")),
                        texts(dish.path("steps")))
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asString).toList();
    }
}
