package dev.tadka.inference;

import dev.tadka.inference.InferenceFailed.Kind;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An answer that is being written. One thread reads it; any thread may close it. */
public final class ChatStream implements AutoCloseable {

    private final Connection connection;
    private final Deadlines deadlines;
    private final ChunkCollector answer;
    private final EventFeed feed;
    private final AtomicReference<@Nullable Consumer<Optional<InferenceFailed>>> onEnd = new AtomicReference<>();
    private volatile boolean closed;
    private Optional<String> readAhead = Optional.empty();
    private @Nullable Completion completion;

    ChatStream(Connection connection, Deadlines deadlines, EventFeed feed) {
        this.connection = connection;
        this.deadlines = deadlines;
        this.answer = new ChunkCollector(connection);
        this.feed = feed;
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
            end(Optional.of(e));
            throw e;
        } catch (InterruptedException e) {
            close();
            Thread.currentThread().interrupt();
            throw connection.cancelled();
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Whether the server has sent something that {@link #next} has yet to read. */
    public boolean hasUnread() {
        return readAhead.isPresent() || feed.hasUnread();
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
        closed = true;
        feed.cancel();
        Optional.ofNullable(onEnd.getAndSet(null)).ifPresent(listener -> listener.accept(failure));
    }

    private Optional<String> awaitText() throws InterruptedException {
        Duration limit = answer.hasBegun() ? deadlines.betweenTokens() : deadlines.firstToken();
        long started = System.nanoTime();
        while (completion == null) {
            requireOpen();
            EventFeed.Event event = feed.next(limit.minusNanos(System.nanoTime() - started));
            requireOpen();
            switch (event) {
                case EventFeed.Data(String json) -> {
                    String piece = answer.add(json);
                    if (!piece.isEmpty()) {
                        return Optional.of(piece);
                    }
                }
                case EventFeed.End _ -> completion = answer.completed();
                case EventFeed.Failure(RuntimeException cause) -> throw cause;
                case EventFeed.Silence _ ->
                    throw connection.failure(
                            Kind.TIMED_OUT,
                            "wrote no %s token in %s s"
                                    .formatted(answer.hasBegun() ? "further" : "first", limit.toMillis() / 1000.0));
            }
        }
        return Optional.empty();
    }

    private void requireOpen() {
        if (closed) {
            throw connection.cancelled();
        }
    }
}
