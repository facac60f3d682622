package dev.tadka.bench.guard;

import dev.tadka.bench.RunningGateway;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** What came of one of the guard's requests. */
record Helping(Wish wish, RunningGateway.Reply reply) {
    JsonNode dish() {
        return reply.dish();
    }

    double firstLineSeconds() {
        return reply.firstLineSeconds();
    }

    double seconds() {
        return reply.seconds();
    }

    String origin() {
        return dish().path("origin").asString("none");
    }

    List<String> rawCalls() {
        return texts(reply.audit().path("raw"));
    }

    List<String> repairs() {
        return reply.audit()
                .path("repairs")
                .valueStream()
                .map(repair -> repair.path("kind").asString())
                .toList();
    }

    /** Each line that she was sent, in the stream or in the finished recipe. */
    List<String> everyLine() {
        return Stream.of(
                        reply.sent(),
                        List.of(dish().path("title").asString("")),
                        texts(dish().path("ingredients")),
                        texts(dish().path("steps")))
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asString).toList();
    }
}
