package dev.tadka.inference;

import dev.tadka.inference.InferenceFailed.Kind;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** An answer that is being written. One thread reads it; any thread may close it. */
public final class ChatStream implements AutoCloseable {

    private final Connection connection;
    private final Deadlines deadlines;
    private final ChunkCollector answer;
    private final Supplier<JsonNode> body;
    private final Consumer<InferenceFailed> onFailure;
    private final ServerCalls.Call call;
    private final AtomicReference<@Nullable Consumer<Optional<InferenceFailed>>> onEnd = new AtomicReference<>();
    private @Nullable EventFeed feed;
    private Runnable beforeWaiting = () -> {};
    private boolean gaveTextSinceWaiting;
    private Optional<String> readAhead = Optional.empty();
    private @Nullable Completion completion;

    ChatStream(
            Connection connection, Deadlines deadlines, Supplier<JsonNode> body, Consumer<InferenceFailed> onFailure) {
        this.connection = connection;
        this.deadlines = deadlines;
        this.answer = new ChunkCollector(connection);
        this.body = body;
        this.onFailure = onFailure;
        this.call = connection.prepare();
    }

    /**
     * Waits for the next piece of text. Empty means that the answer is all there.
     *
     * @throws InferenceFailed for every failure of the request, a refusal included; the stream is then closed
     */
    public Optional<String> next() {
        try {
            Optional<String> piece = readAhead.isPresent() ? readAhead : awaitText();
            readAhead = Optional.empty();
            return piece;
        } catch (InferenceFailed e) {
            onFailure.accept(e);
            end(Optional.of(e));
            throw e;
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Lets a reader who passes the text on send what has piled up in one packet, and yet hold nothing back. */
    public void beforeWaiting(Runnable action) {
        beforeWaiting = action;
    }

    /** What the server had counted at the last piece that was read, which is all that is known of a cancelled answer. */
    public Completion.Usage usage() {
        return answer.usage();
    }

    /** Reads whatever is left, and returns the whole answer. */
    public Completion completion() {
        while (completion == null) {
            var _ = next();
        }
        return completion;
    }

    /** Cancels the request, unless it has finished, and wakes a waiting reader. */
    @Override
    public void close() {
        end(Optional.empty());
    }

    /** Waits for the first piece, and keeps it for {@link #next}. */
    ChatStream begun() {
        readAhead = next();
        return this;
    }

    /** The breaker hears how the answer ended: a server that starts every answer and finishes none is failing too. */
    ChatStream reportingTo(CircuitBreaker breaker, long started) {
        onEnd.set(failure -> failure.ifPresentOrElse(
                cause -> breaker.onError(System.nanoTime() - started, TimeUnit.NANOSECONDS, cause),
                () -> breaker.onSuccess(System.nanoTime() - started, TimeUnit.NANOSECONDS)));
        return this;
    }

    private void end(Optional<InferenceFailed> failure) {
        call.close();
        Optional.ofNullable(onEnd.getAndSet(null)).ifPresent(listener -> listener.accept(failure));
    }

    private Optional<String> awaitText() {
        if (completion != null) {
            return Optional.empty();
        }
        call.waitAtMost(limit());
        try {
            requireWanted();
            if (feed == null) {
                feed = new EventFeed(connection.open(call, "/v1/chat/completions", body.get()));
            }
            while (feed.advance(this::aboutToWait)) {
                String piece = answer.add(feed);
                if (!piece.isEmpty()) {
                    gaveTextSinceWaiting = true;
                    return Optional.of(piece);
                }
            }
            completion = answer.completed();
            call.close();
            return Optional.empty();
        } catch (IOException e) {
            requireWanted();
            throw failure(e);
        } finally {
            call.stopWaiting();
        }
    }

    /** The time that the reader takes is not held against the server. */
    private void aboutToWait() {
        if (gaveTextSinceWaiting) {
            gaveTextSinceWaiting = false;
            call.stopWaiting();
            beforeWaiting.run();
            call.waitAtMost(limit());
        }
    }

    private Duration limit() {
        return answer.hasBegun() ? deadlines.betweenTokens() : deadlines.firstToken();
    }

    private InferenceFailed failure(IOException cause) {
        if (call.wasLate()) {
            return connection.failure(
                    Kind.TIMED_OUT,
                    "wrote no %s token in %s s"
                            .formatted(answer.hasBegun() ? "further" : "first", limit().toMillis() / 1000.0));
        }
        return feed == null
                ? connection.unreachable(cause)
                : connection.failure(Kind.BROKEN_ANSWER, "dropped the connection in the middle of its answer");
    }

    private void requireWanted() {
        if (call.wasCancelled()) {
            throw connection.cancelled();
        }
    }
}
