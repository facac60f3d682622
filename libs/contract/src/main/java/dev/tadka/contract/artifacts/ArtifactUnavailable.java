package dev.tadka.contract.artifacts;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An artifact that was asked for is not there, or cannot be read. */
public final class ArtifactUnavailable extends RuntimeException {

    public enum Reason {
        ABSENT,
        /** Damaged, or written by a later release. */
        UNREADABLE
    }

    private final Reason reason;
    private final @Nullable String field;

    ArtifactUnavailable(Reason reason, @Nullable String field, String message) {
        super(message);
        this.reason = reason;
        this.field = field;
    }

    public Reason reason() {
        return reason;
    }

    /** The field of a request that named it. The message then reads on from the field's name. */
    public Optional<String> field() {
        return Optional.ofNullable(field);
    }
}
