package dev.tadka.ingest.fetch;

import java.time.Duration;

/** Lets time pass. Tests note the pauses instead. */
@FunctionalInterface
public interface Sleeper {
    void sleep(Duration duration) throws InterruptedException;
}
