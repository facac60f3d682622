package dev.tadka.gateway.backend;

import dev.tadka.inference.ChatStream;
import dev.tadka.inference.Completion;
import dev.tadka.inference.InferenceFailed;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A model's answer that has begun. Closing it early frees the server. */
public final class Reply implements AutoCloseable {
    private final ChatStream stream;
    private Optional<String> first;
    private @Nullable CircuitBreaker breaker;

    Reply(ChatStream stream) {
        this.stream = stream;
        this.first = stream.next();
    }

    /** The breaker hears how the answer ended: a server that starts every answer and finishes none is failing too. */
    Reply reportingTo(CircuitBreaker ofItsServer) {
        breaker = ofItsServer;
        return this;
    }

    /** The next piece of text; empty at the end. */
    public Optional<String> next() {
        Optional<String> piece = first.or(() -> watched(stream::next));
        first = Optional.empty();
        return piece;
    }

    /** Whether {@link #next} has something at hand. */
    public boolean hasUnread() {
        return first.isPresent() || stream.hasUnread();
    }

    /** What the server has counted so far. */
    public Completion.Usage usage() {
        return stream.usage();
    }

    /** Reads whatever is left, and returns the whole answer. */
    public Completion completion() {
        return watched(stream::completion);
    }

    @Override
    public void close() {
        stream.close();
        if (breaker != null) {
            breaker.onSuccess(0, TimeUnit.SECONDS);
            breaker = null;
        }
    }

    private <T> T watched(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (InferenceFailed e) {
            if (breaker != null && e.isTransient()) {
                breaker.onError(0, TimeUnit.SECONDS, e);
                breaker = null;
            }
            throw e;
        }
    }
}
