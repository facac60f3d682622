package dev.tadka.telemetry.flip;

/** The experiment could not be done. The message says why, and what to do. */
public final class FlipFailed extends RuntimeException {

    public FlipFailed(String message) {
        super(message);
    }
}
