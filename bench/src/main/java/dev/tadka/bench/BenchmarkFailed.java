package dev.tadka.bench;

/** A benchmark could not measure. The message is the one line that the operator sees. */
public final class BenchmarkFailed extends RuntimeException {
    public BenchmarkFailed(String message) {
        super(message);
    }
}
