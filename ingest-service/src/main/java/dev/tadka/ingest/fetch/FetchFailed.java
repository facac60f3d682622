package dev.tadka.ingest.fetch;

/** A download cannot be had. The message says why, for the operator. */
public final class FetchFailed extends RuntimeException {
    FetchFailed(String message) {
        super(message);
    }
}
