package dev.tadka.inference;

import dev.tadka.inference.Completion.Candidate;
import dev.tadka.inference.Completion.Finish;
import dev.tadka.inference.Completion.Position;
import dev.tadka.inference.Completion.Usage;
import dev.tadka.inference.InferenceFailed.Kind;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.JsonNode;

/** Puts a stream's chunks together. */
final class ChunkCollector {

    private static final int MOST_CHARACTERS = 4_000_000;

    private final Connection connection;
    private final long startedNanos = System.nanoTime();
    private final StringBuilder text = new StringBuilder();
    private final List<Position> positions = new ArrayList<>();
    private Usage usage = new Usage(0, 0);
    private @Nullable Finish finish;
    private @Nullable Duration timeToFirstToken;

    ChunkCollector(Connection connection) {
        this.connection = connection;
    }

    /** Returns the text that the chunk adds, which may be none. */
    String add(EventFeed event) {
        ChatChunk chunk;
        try (JsonParser json = Connection.JSON.createParser(event.bytes(), event.offset(), event.length())) {
            chunk = new ChatChunk(json);
        } catch (JacksonException e) {
            throw connection.notJson();
        }
        if (chunk.error != null) {
            throw EngineErrors.of(connection.server(), chunk.error.path("code").asInt(500), event.text());
        }
        if (chunk.usage != null) {
            usage = chunk.usage;
        }
        if (chunk.logProbabilities != null) {
            chunk.logProbabilities.path("content").forEach(entry -> positions.add(position(entry)));
        }
        if (chunk.finishReason != null) {
            finish = finish(chunk.finishReason);
        }
        // PostgreSQL cannot store a NUL, and no answer needs one.
        String piece = chunk.content.replace("\0", "");
        if (timeToFirstToken == null && !piece.isEmpty()) {
            timeToFirstToken = elapsed();
        }
        if (text.append(piece).length() > MOST_CHARACTERS) {
            throw connection.failure(Kind.BROKEN_ANSWER, "wrote more than " + MOST_CHARACTERS + " characters");
        }
        return piece;
    }

    Usage usage() {
        return usage;
    }

    boolean hasBegun() {
        return timeToFirstToken != null;
    }

    /** Only a finish reason shows that an answer is all there: vLLM sends its end mark after an error too. */
    Completion completed() {
        if (finish == null) {
            throw connection.failure(Kind.BROKEN_ANSWER, "broke off its answer after " + text.length() + " characters");
        }
        Duration elapsed = elapsed();
        return new Completion(
                text.toString(),
                finish,
                usage,
                positions,
                timeToFirstToken == null ? elapsed : timeToFirstToken,
                elapsed);
    }

    private Finish finish(String reason) {
        return switch (reason) {
            case "stop" -> Finish.STOP;
            case "length" -> Finish.LENGTH;
            case "abort", "error" -> throw connection.failure(Kind.SERVER_ERROR, "gave up its answer: " + reason);
            default -> Finish.OTHER;
        };
    }

    private Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - startedNanos);
    }

    private static Position position(JsonNode entry) {
        return new Position(
                candidate(entry),
                entry.path("top_logprobs")
                        .valueStream()
                        .map(ChunkCollector::candidate)
                        .toList());
    }

    private static Candidate candidate(JsonNode entry) {
        return new Candidate(
                entry.path("token").asString(""), entry.path("logprob").asDouble(-Double.MAX_VALUE));
    }
}
