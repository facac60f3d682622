package dev.tadka.ingestion.read.text;

import java.util.concurrent.CancellationException;

/** Lets a cancelled job end in the middle of a document. */
public final class Cancellation {
    private Cancellation() {}

    public static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }
}
