package dev.tadka.gateway.backend;

import dev.tadka.inference.ChatStream;
import dev.tadka.inference.Completion;
import java.util.Optional;

/** A model's answer that has begun. Closing it early frees the server. */
public final class Reply implements AutoCloseable {
    private final ChatStream stream;
    private Optional<String> first;

    Reply(ChatStream stream) {
        this.stream = stream;
        this.first = stream.next();
    }

    /** The next piece of text; empty at the end. */
    public Optional<String> next() {
        Optional<String> piece = first.or(stream::next);
        first = Optional.empty();
        return piece;
    }

    /** Reads whatever is left, and returns the whole answer. */
    public Completion completion() {
        return stream.completion();
    }

    @Override
    public void close() {
        stream.close();
    }
}
