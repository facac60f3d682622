package dev.tadka.ingest.corpus;

import dev.tadka.platform.jobs.JobContext;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/**
 * Runs a pass on a thread of its own, so that a job ends at once when it is cancelled, even while a parser or a sort
 * that heeds no interrupt is at work. The pass itself ends at its next check, and what it wrote is never used.
 */
final class CancellablePass {
    private static final Duration GRACE = Duration.ofMillis(500);

    private CancellablePass() {}

    static <T> T run(JobContext job, Callable<T> pass) throws IOException {
        FutureTask<T> task = new FutureTask<>(pass);
        Thread thread = Thread.ofPlatform().name("pass-" + job.id()).daemon().start(task);
        try {
            return task.get();
        } catch (InterruptedException e) {
            stop(thread);
            job.checkCancelled();
            throw new InterruptedIOException("Interrupted during a pass");
        } catch (ExecutionException e) {
            job.checkCancelled();
            switch (e.getCause()) {
                case IOException failure -> throw failure;
                case RuntimeException failure -> throw failure;
                case Error failure -> throw failure;
                case null, default -> throw new IllegalStateException(e);
            }
        }
    }

    /** A pass that ends in time leaves its folder quiet for the clearing up. */
    private static void stop(Thread thread) {
        thread.interrupt();
        try {
            thread.join(GRACE);
        } catch (InterruptedException again) {
            // The caller is about to end the job for that very reason.
        } finally {
            Thread.currentThread().interrupt();
        }
    }
}
