package dev.tadka.inference;

import org.jspecify.annotations.Nullable;

/** A model server did not do what was asked. The message names the server and the cause. */
public final class InferenceFailed extends RuntimeException {

    public enum Kind {
        UNREACHABLE,
        /** The server is overloaded or still loading. */
        BUSY,
        TIMED_OUT,
        SERVER_ERROR,
        /** The answer broke off, or was not in the protocol. */
        BROKEN_ANSWER,
        /** The server does not list that model. After a restart of vLLM, an adapter has to be loaded again. */
        UNKNOWN_MODEL,
        PROMPT_TOO_LONG,
        BAD_REQUEST,
        UNAUTHORIZED,
        ADAPTER_REFUSED,
        /** The stream was closed, or the thread interrupted; an interrupt stays set. */
        CANCELLED
    }

    private final Kind kind;

    public InferenceFailed(Kind kind, String message) {
        this(kind, message, null);
    }

    InferenceFailed(Kind kind, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }

    /** Whether the fault is the server's, so that the same request may succeed later or on another replica. */
    public boolean isTransient() {
        return switch (kind) {
            case UNREACHABLE, BUSY, TIMED_OUT, SERVER_ERROR, BROKEN_ANSWER -> true;
            case UNKNOWN_MODEL, PROMPT_TOO_LONG, BAD_REQUEST, UNAUTHORIZED, ADAPTER_REFUSED, CANCELLED -> false;
        };
    }
}
