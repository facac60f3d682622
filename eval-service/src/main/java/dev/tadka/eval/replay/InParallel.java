package dev.tadka.eval.replay;

import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Runs one task for each item, a bounded number at a time. The first failure stops the rest. */
public final class InParallel {

    public interface Task<T, R> {
        R run(T item) throws InterruptedException;
    }

    private InParallel() {}

    /** The results, in the order of the items. */
    public static <T, R> List<R> map(List<T> items, int concurrency, Task<T, R> task) throws InterruptedException {
        try (ExecutorService workers =
                Executors.newFixedThreadPool(concurrency, Thread.ofVirtual().factory())) {
            try {
                var finished = new ExecutorCompletionService<R>(workers);
                var futures = items.stream()
                        .map(item -> finished.submit(() -> task.run(item)))
                        .toList();
                for (int i = 0; i < items.size(); i++) {
                    finished.take().get();
                }
                return futures.stream().map(future -> future.resultNow()).toList();
            } catch (ExecutionException failure) {
                throw failure.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(failure);
            } finally {
                workers.shutdownNow();
            }
        }
    }
}
