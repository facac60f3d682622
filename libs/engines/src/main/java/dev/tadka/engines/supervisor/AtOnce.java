package dev.tadka.engines.supervisor;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;

/** Does the same on several seats side by side, since a load takes minutes and a stop can wait on a dead link. */
final class AtOnce {

    private AtOnce() {}

    /** The first failure, or an interrupt, cancels the rest. */
    static <T> List<T> map(List<EngineSeat> seats, Function<EngineSeat, T> work) {
        try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
            var ending = new ExecutorCompletionService<T>(threads);
            List<Future<T>> results = seats.stream()
                    .map(seat -> ending.submit(() -> work.apply(seat)))
                    .toList();
            try {
                for (int left = results.size(); left > 0; left--) {
                    ending.take().get();
                }
                return results.stream().map(Future::resultNow).toList();
            } catch (ExecutionException e) {
                throw causeOf(e);
            } catch (InterruptedException e) {
                throw EngineFailed.cancelled(seats.getFirst().role());
            } finally {
                threads.shutdownNow();
            }
        }
    }

    /** Neither a failure nor an interrupt cuts any of it short. */
    static void forEachToTheEnd(List<EngineSeat> seats, Consumer<EngineSeat> work) {
        try {
            CompletableFuture.allOf(seats.stream()
                            .map(seat ->
                                    CompletableFuture.runAsync(() -> work.accept(seat), Thread::startVirtualThread))
                            .toArray(CompletableFuture[]::new))
                    .join();
        } catch (CompletionException e) {
            throw causeOf(e);
        }
    }

    private static RuntimeException causeOf(Exception wrapper) {
        return wrapper.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(wrapper);
    }
}
